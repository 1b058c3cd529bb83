import type { ReactNode } from 'react';
import { saveView } from '../../core/grids/view-operations.ts';
import { call } from '../api/client.ts';
import { FormDialog } from '../controls/dialogs.tsx';
import { TextField } from '../controls/fields.tsx';
import { useForm } from '../controls/use-form.ts';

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
