import type { ReactNode } from 'react';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

interface Props {
  title: string;
  initial?: string;
  hint?: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, initial = '', hint, onSave, onClose }: Props): ReactNode {
  const form = useForm({ name: initial });
  return (
    <FormDialog {...{ title, form, onClose }} submitLabel="Save" onSubmit={() => onSave(form.values.name.trim())}>
      <TextField label="Name" required hint={hint} {...form.bind('name')} />
    </FormDialog>
  );
}
