import type { ReactNode } from 'react';
import { ConfirmDialog, type SubmitProps } from '../../../foundation/controls/overlays/dialogs.tsx';

/** It reloads nothing afterwards: the edit is the editor's, and works while the server is away. */
export function EditDialog(props: SubmitProps): ReactNode {
  return <ConfirmDialog {...props} refreshes={false} />;
}
