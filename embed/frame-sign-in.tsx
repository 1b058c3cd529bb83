import { Button } from '@fluentui/react-components';
import { lazy, type ReactNode } from 'react';
import { useAction } from '../src/web/foundation/api/use-action.ts';
import { EmptyState } from '../src/web/foundation/controls/feedback/empty-state.tsx';
import type { Host } from '../src/web/foundation/host/host.ts';
import { loadSession } from '../src/web/foundation/session/session.ts';

const Modal = lazy(async () => ({
  default: (await import('../src/web/foundation/controls/overlays/dialogs.tsx')).Modal,
}));

/** A placeholder for the token until there is one, so that the frame never falls back on the site's cookie. */
export const NO_SESSION = 'none';

/** What a frame shows without a session. `getToken` is called from a click, so it may open a pop-up. */
export function signInScreens(getToken: () => Promise<void>): Pick<Host, 'SignedOut' | 'SessionEnded'> {
  function SignInButton(): ReactNode {
    const signIn = useAction(() => getToken().then(loadSession), { refreshes: false });
    return (
      <Button appearance="primary" onClick={() => signIn.run()}>
        Sign in
      </Button>
    );
  }
  return {
    SignedOut: () => (
      <main>
        <EmptyState title="Sign in to Headroom" action={<SignInButton />}>
          Your quotes appear here once you have signed in.
        </EmptyState>
      </main>
    ),
    SessionEnded: () => (
      <Modal title="Your session has ended" onClose={() => {}} actions={<SignInButton />}>
        Sign in again to carry on. Nothing that you typed is lost.
      </Modal>
    ),
  };
}
