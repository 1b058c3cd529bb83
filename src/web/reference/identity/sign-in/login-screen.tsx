import { lazy, type ReactNode, Suspense } from 'react';
import { useSnapshot } from 'valtio';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { host } from '../../../foundation/host/host.ts';
import { sessionStore } from '../../../foundation/session/session.ts';
import { Landing } from './landing.tsx';

// Everyone who is signed in passes through this screen, and does not need the form's controls.
const SignInCard = lazy(() => import('./sign-in-card.tsx'));

export default function LoginScreen(): ReactNode {
  const { current } = useSnapshot(sessionStore);
  const { chrome, SignedOut } = host();
  if (current) return <Landing />;
  if (chrome === 'compact') return <SignedOut />;
  return (
    <Suspense fallback={<Loading fullScreen />}>
      <SignInCard />
    </Suspense>
  );
}
