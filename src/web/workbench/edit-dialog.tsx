import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Banner } from '../controls/banner.tsx';
import { Modal } from '../controls/dialogs.tsx';
import { useForm } from '../controls/use-form.ts';

interface Props {
  title: string;
  wide?: boolean;
  submitLabel: string;
  submitDisabled?: boolean;
  /** When it throws, the dialog stays open and says why. */
  onSubmit: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Unlike a `FormDialog` it reloads nothing afterwards: the edit is the editor's, and works while the server is away. */
export function EditDialog({ submitLabel, submitDisabled, onSubmit, children, ...dialog }: Props): ReactNode {
  const form = useForm({});
  async function finish(): Promise<void> {
    if (submitDisabled) return;
    await onSubmit();
    dialog.onClose();
  }
  const actions = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" appearance="primary" disabledFocusable={form.isPending || submitDisabled}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Modal {...dialog} actions={actions} onSubmit={form.submit(finish)}>
      {children}
      {form.failure && (
        <Banner intent="error" title="ERROR">
          {form.failure}
        </Banner>
      )}
    </Modal>
  );
}
