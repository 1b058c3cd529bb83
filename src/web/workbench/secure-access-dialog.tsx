import { type ReactNode, useState } from 'react';
import { AppError } from '../../core/api/errors.ts';
import type { FieldValues } from '../../core/quotes/fields.ts';
import { planHeaderEdit } from '../../core/workbench/header-edit.ts';
import { SECURE_ACCESS_SKUS } from '../../core/workbench/secure-access-edits.ts';
import { validateSecureAccess } from '../../core/workbench/secure-access.ts';
import { EditDialog } from './edit-dialog.tsx';
import type { Editor } from './editor.ts';
import { newId } from './line-actions.ts';
import { SecureAccessBlock } from './secure-access-block.tsx';

export function SecureAccessDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const [changes, setChanges] = useState<FieldValues>({ includes_secure_access: true });
  const [showsErrors, setShowsErrors] = useState(false);
  const values = { ...editor.state.view.draft.fields, ...changes };
  const errors = validateSecureAccess(values);

  async function apply(): Promise<void> {
    setShowsErrors(true);
    if (Object.keys(errors).length > 0) throw new AppError('VALIDATION', 'Please correct the marked fields.');
    await editor.lookUp(SECURE_ACCESS_SKUS);
    editor.edit(planHeaderEdit(editor.state.view.draft, changes, newId).commands);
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
