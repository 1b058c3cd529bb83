import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
} from '@fluentui/react-components';
import { type FormEvent, type ReactNode, useState } from 'react';
import { refresh } from '../../api/use-query.ts';
import { notifySuccess } from '../../host/notices.ts';
import { FormProblems } from '../editing/form-problems.tsx';
import { LongTextField } from '../inputs/fields.tsx';
import { type Submission, useForm } from '../inputs/use-form.ts';
import { Stack } from '../layout/layout.tsx';
import { useCloseGuard } from './use-close-guard.tsx';
import { useReturnFocus } from './use-return-focus.ts';

// A dialog is open while it is rendered: `{isOpen && <FormDialog … />}`.

interface DialogProps {
  title: string;
  /** 800 px, for a table or two columns. */
  wide?: boolean;
  onClose: () => void;
  children?: ReactNode;
}

interface ModalProps extends DialogProps {
  actions?: ReactNode;
  /** Escape then asks before it closes the dialog. */
  isDirty?: boolean;
  onInput?: () => void;
  onSubmit?: (event: FormEvent) => void;
}

export function Modal(props: ModalProps): ReactNode {
  const { title, wide, onClose, actions, isDirty = false, onInput, onSubmit, children } = props;
  const { requestClose, question } = useCloseGuard(isDirty, onClose);
  useReturnFocus();
  return (
    // A stray click on the backdrop must not throw away what was typed.
    <Dialog open onOpenChange={(_event, { type }) => (type !== 'backdropClick' || !onSubmit) && requestClose()}>
      <DialogSurface style={{ maxWidth: `min(${wide ? 800 : 520}px, 100vw)` }}>
        <form noValidate onInput={onInput} onSubmit={onSubmit ?? ((event) => event.preventDefault())}>
          <DialogBody>
            <DialogTitle>{title}</DialogTitle>
            <DialogContent>
              <Stack>{children}</Stack>
            </DialogContent>
            <DialogActions
              fluid
              style={{ justifySelf: 'end', flexFlow: 'row wrap', justifyContent: 'end', paddingTop: 8 }}
            >
              {actions ?? <Button onClick={onClose}>Close</Button>}
            </DialogActions>
          </DialogBody>
        </form>
        {question}
      </DialogSurface>
    </Dialog>
  );
}

export interface SubmitProps<Args extends unknown[] = []> extends DialogProps {
  submitLabel: string;
  submitDisabled?: boolean;
  /** False leaves the screen's data as it is. */
  refreshes?: boolean;
  success?: string;
  /** When it succeeds the screen's data is reloaded and the dialog closes; when it fails the dialog says why. */
  onSubmit: (...args: Args) => unknown;
}

export function FormDialog(
  props: SubmitProps & Pick<ModalProps, 'isDirty' | 'onInput'> & { form: Submission },
): ReactNode {
  const { form, submitLabel, submitDisabled, refreshes = true, success, onSubmit, children, ...dialog } = props;
  async function finish(): Promise<void> {
    if (submitDisabled) return;
    await onSubmit();
    if (refreshes) await refresh();
    if (success) notifySuccess(success);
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
    <Modal isDirty={form.isDirty} {...dialog} actions={actions} onSubmit={form.submit(finish)}>
      {children}
      <FormProblems form={form} />
    </Modal>
  );
}

/** In place of `confirm`, which may do nothing inside a frame. Any input among its children counts as unsaved. */
export function ConfirmDialog(props: SubmitProps): ReactNode {
  const [isDirty, setDirty] = useState(false);
  return <FormDialog {...props} form={useForm({})} isDirty={isDirty} onInput={() => setDirty(true)} />;
}

/** Confirms an action that needs a reason, which the operation's input names `reason`. */
export function ReasonDialog({ onSubmit, children, ...dialog }: SubmitProps<[reason: string]>): ReactNode {
  const form = useForm({ reason: '' });
  return (
    <FormDialog {...dialog} form={form} onSubmit={() => onSubmit(form.values.reason)}>
      {children}
      <LongTextField label="Reason" required {...form.bind('reason')} />
    </FormDialog>
  );
}
