import { type ReactNode, useState } from 'react';
import { planHeaderEdit } from '../../../../core/features/line-editor/header-edit.ts';
import { SECURE_ACCESS_SKUS } from '../../../../core/features/line-editor/secure-access-edits.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { FieldValues } from '../../../../core/reference/quote-fields/fields.ts';
import { validateSecureAccess } from '../../../../core/reference/quote-fields/secure-access.ts';
import { SecureAccessBlock } from '../../../reference/forms/secure-access-block.tsx';
import type { Editor } from '../state/editor.ts';
import { newId } from '../state/line-actions.ts';
import { EditDialog } from './edit-dialog.tsx';

export function SecureAccessDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const [changes, setChanges] = useState<FieldValues>({ includes_secure_access: true });
  const [showsErrors, setShowsErrors] = useState(false);
  const values = { ...editor.state.view.draft.fields, ...changes };
  const errors = validateSecureAccess(values);

  async function apply(): Promise<void> {
    setShowsErrors(true);
    if (Object.keys(errors).length > 0) throw new AppError('VALIDATION', 'Please correct the marked fields.');
    await editor.lookUp(SECURE_ACCESS_SKUS);
    editor.edit(
      planHeaderEdit(editor.state.view.draft, changes, editor.state.view.pricedDraft.products, newId).commands,
    );
  }
  return (
    <EditDialog wide title="Secure access" submitLabel="Apply" onSubmit={apply} onClose={onClose}>
      <SecureAccessBlock
        values={values}
        errors={showsErrors ? errors : undefined}
        onChange={(edit) => setChanges({ ...changes, ...edit })}
      />
    </EditDialog>
  );
}
