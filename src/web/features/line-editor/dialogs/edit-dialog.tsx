import type { ReactNode } from 'react';
import { ConfirmDialog, type SubmitProps } from '../../../foundation/controls/overlays/dialogs.tsx';

/**
 * It reloads nothing afterwards, because the edit goes through the editor and works while the server is unreachable.
 */
export function EditDialog(props: SubmitProps): ReactNode {
  return <ConfirmDialog {...props} refreshes={false} />;
}
