import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  resetUserPasscode,
  sendPassword,
  setUserDisabled,
  type UserDetail,
} from '../../../../core/reference/identity/user-operations.ts';
import { impersonate } from '../../../../core/reference/session/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { leaveFor } from '../../../foundation/host/unsaved-work.ts';
import { useCan, useSession } from '../../../foundation/session/session.ts';
import { UserDialog } from './user-dialog.tsx';

export function UserActions({ detail }: { detail: UserDetail }): ReactNode {
  const { id, name, email, status, roles, id_provider, mfa_enabled } = detail.user;
  const me = useSession().user;
  const mayImpersonate = useCan('impersonate') && !me.impersonator;
  const [dialog, setDialog] = useState<'edit' | 'disable' | 'passcode'>();
  const onClose = (): void => setDialog(undefined);
  const sendLink = useAction(() => call(sendPassword, { email }), { success: `A mail to ${email} is queued.` });
  const enable = useAction(() => call(setUserDisabled, { id, is_disabled: false }), { success: `${name} is enabled.` });
  const actAs = useAction(() => call(impersonate, { id }).then(() => leaveFor('/')), { refreshes: false });

  if (roles.some(({ value }) => value === 'ROOT_ADMIN') && !me.own_role_ids.includes('ROOT_ADMIN')) {
    return <Muted>Only a root admin may change a root admin.</Muted>;
  }
  const [isEnabled, isOther] = [status !== 'Disabled', id !== me.id];
  return (
    <>
      <ActionMenu
        label="More"
        actions={[
          mayImpersonate && isEnabled && isOther && { label: 'Act as this user', onClick: actAs.run },
          status === 'Invited' && { label: 'Send the invitation again', onClick: sendLink.run },
          status === 'Active' &&
            id_provider === 'Local' && { label: 'Send a password reset link', onClick: sendLink.run },
          mfa_enabled && { label: 'Reset passcodes', onClick: () => setDialog('passcode') },
          isEnabled && isOther && { label: 'Disable', onClick: () => setDialog('disable') },
          !isEnabled && { label: 'Enable', onClick: enable.run },
        ]}
      />
      <Button appearance="primary" onClick={() => setDialog('edit')}>
        Edit
      </Button>
      {dialog === 'edit' && <UserDialog {...{ detail, onClose }} />}
      {dialog === 'disable' && (
        <ConfirmDialog
          title={`Disable ${name}?`}
          submitLabel="Disable"
          success={`${name} is disabled.`}
          onSubmit={() => call(setUserDisabled, { id, is_disabled: true })}
          onClose={onClose}
        >
          Their sessions end, their API tokens are revoked, and approvals that wait for them are reassigned. Their
          quotes and history stay.
        </ConfirmDialog>
      )}
      {dialog === 'passcode' && (
        <ConfirmDialog
          title={`Reset the passcodes of ${name}?`}
          submitLabel="Reset"
          success="The passcodes are reset."
          onSubmit={() => call(resetUserPasscode, { id })}
          onClose={onClose}
        >
          Their authenticator app and recovery codes stop working, and their sessions end. Make sure that the request
          really came from them.
        </ConfirmDialog>
      )}
    </>
  );
}
