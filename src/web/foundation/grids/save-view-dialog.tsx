import type { ReactNode } from 'react';
import { saveView } from '../../../core/foundation/grids/view-operations.ts';
import { call } from '../api/client.ts';
import { TextField } from '../controls/inputs/fields.tsx';
import { useForm } from '../controls/inputs/use-form.ts';
import { FormDialog } from '../controls/overlays/dialogs.tsx';

export default function SaveViewDialog({
  onClose,
  ...view
}: {
  module: string;
  query: string;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ name: '' });
  return (
    <FormDialog
      title="Save this view"
      submitLabel="Save"
      form={form}
      onClose={onClose}
      onSubmit={() => call(saveView, { ...view, ...form.values })}
    >
      <TextField
        label="Name"
        required
        hint="The search, filters, order and columns are saved, for you alone."
        {...form.bind('name')}
      />
    </FormDialog>
  );
}
