import type { ReactNode } from 'react';
import type { Option } from '../../../core/api/schemas.ts';
import type { CrmField } from '../../../core/crm/admin-operations.ts';
import { type FieldLink, problemOf } from '../../../core/crm/field-links.ts';
import { FIELD_KINDS } from '../../../core/crm/mapped-fields.ts';
import { FormDialog } from '../../controls/dialogs.tsx';
import { LookupField } from '../../controls/lookup-field.tsx';
import { useForm } from '../../controls/use-form.ts';

const MOST_OFFERED = 50;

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
    suitable.filter(({ label }) => label.toLowerCase().includes(text.toLowerCase())).slice(0, MOST_OFFERED);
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
