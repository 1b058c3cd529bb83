import type { ReactNode } from 'react';
import type { CrmField } from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, problemOf } from '../../../../core/features/crm/field-links.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../../core/foundation/text/search.ts';
import { FIELD_KINDS } from '../../../../core/reference/opportunities/mapped-fields.ts';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

const MAX_OFFERED = 50;

interface Props {
  link: FieldLink;
  fields: CrmField[];
  onChoose: (path: string | null) => void;
  onClose: () => void;
}

/** Offers only those of the org's fields whose type suits. */
export function ChooseFieldDialog({ link, fields, onChoose, onClose }: Props): ReactNode {
  const suitable = fields
    .filter((field) => !problemOf({ ...link, path: field.path }, field))
    .map(({ path, label }): Option => ({ value: path, label: `${label} (${path})` }));
  const form = useForm({ field: suitable.find(({ value }) => value === link.path) ?? null });
  const search = async (text: string): Promise<Option[]> =>
    suitable.filter(({ label }) => matchesSearch(text, label)).slice(0, MAX_OFFERED);
  return (
    <FormDialog
      title={link.label}
      form={form}
      submitLabel="Use"
      onSubmit={async () => onChoose(form.values.field?.value ?? null)}
      onClose={onClose}
    >
      <LookupField
        label="Salesforce field"
        hint={`Fields that hold ${FIELD_KINDS[link.kind].label}. Leave it empty to map nothing.`}
        search={search}
        {...form.bind('field')}
      />
    </FormDialog>
  );
}
