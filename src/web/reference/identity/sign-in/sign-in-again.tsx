import { Button, Dialog, DialogSurface, DialogTitle } from '@fluentui/react-components';
import { type ReactNode, useEffect } from 'react';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { useReturnFocus } from '../../../foundation/controls/overlays/use-return-focus.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import { readStored } from '../../../foundation/host/storage.ts';
import { leaveFor, unsavedWork } from '../../../foundation/host/unsaved-work.ts';
import { loadSession, useSession } from '../../../foundation/session/session.ts';
import { ProviderButtons } from './provider-buttons.tsx';
import { SignInSteps } from './sign-in-steps.tsx';

/**
 * A dialog over the screen, which keeps its state. The screen's pending requests are sent once the user has signed in
 * again.
 */
export default function SignInAgain(): ReactNode {
  const { user } = useSession();
  useReturnFocus();
  // The user may have signed out in another tab, or may sign in there, as they do with a provider.
  useEffect(() => {
    function recheck(): void {
      const leftOnPurpose = readStored('localStorage', 'user-logged-out') === 'YES';
      if (leftOnPurpose && unsavedWork.count === 0) leaveFor('/login');
      else loadSession().catch(notifyError);
    }
    recheck();
    addEventListener('focus', recheck);
    return () => removeEventListener('focus', recheck);
  }, []);

  return (
    <Dialog open modalType="alert">
      <DialogSurface style={{ maxWidth: 'min(420px, 100vw)' }}>
        <Stack>
          <DialogTitle>Your session has ended</DialogTitle>
          <p>
            {user.impersonator
              ? `To save what is on this screen, act as ${user.name} again in another tab and come back.`
              : 'Sign in again to carry on. Nothing on this screen is lost.'}
          </p>
          {!user.impersonator && user.id_provider === 'Local' && !user.company_provider && (
            <SignInSteps email={user.email} onSignedIn={loadSession} />
          )}
          {!user.impersonator && <ProviderButtons inNewTab />}
          <Button appearance="subtle" onClick={() => leaveFor('/login')}>
            Leave this screen
          </Button>
        </Stack>
      </DialogSurface>
    </Dialog>
  );
}
