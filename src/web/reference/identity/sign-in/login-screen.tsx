import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { GOOGLE_FAILURES, type GoogleFailure } from '../../../../core/reference/identity/google-failures.ts';
import { GOOGLE_SIGN_IN_PATH } from '../../../../core/reference/session/operations.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { PublicCard } from '../../../foundation/controls/layout/public-card.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { deployment } from '../../../foundation/host/deployment.ts';
import { host } from '../../../foundation/host/host.ts';
import { loadSession, sessionStore } from '../../../foundation/session/session.ts';
import { Landing, useReturnTo } from './landing.tsx';
import { type Challenge, SignInSteps } from './sign-in-steps.tsx';

/** After Google, a user who needs a passcode arrives with the challenge in the fragment, which no log records. */
function challengeIn(hash: string): Challenge | undefined {
  const { status, challenge } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const isKnown = status === 'passcode_required' || status === 'enrolment_required';
  return isKnown && challenge ? { status, challenge } : undefined;
}

export default function LoginScreen(): ReactNode {
  const { current } = useSnapshot(sessionStore);
  const { hash } = useLocation();
  const failure = useSearchParams()[0].get('failure') ?? '';
  const returnTo = useReturnTo();
  const { chrome, SignedOut } = host();
  if (current) return <Landing />;
  if (chrome === 'compact') return <SignedOut />;

  const query = returnTo ? `?return_to=${encodeURIComponent(returnTo)}` : '';
  return (
    <PublicCard title="Sign in">
      {Object.hasOwn(GOOGLE_FAILURES, failure) && (
        <Banner intent="error" title="ERROR">
          {GOOGLE_FAILURES[failure as GoogleFailure]}
        </Banner>
      )}
      <SignInSteps challenge={challengeIn(hash)} onSignedIn={loadSession}>
        {deployment.offers_google && (
          <Button as="a" href={deployment.endpoint + GOOGLE_SIGN_IN_PATH + query}>
            Continue with Google
          </Button>
        )}
        <p style={{ textAlign: 'center' }}>
          <AppLink to="/forgot">Forgot your password?</AppLink>
        </p>
      </SignInSteps>
    </PublicCard>
  );
}
