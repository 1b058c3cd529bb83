import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { SIGN_IN_FAILURES, type SignInFailure } from '../../../../core/reference/identity/providers/failures.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { PublicCard } from '../../../foundation/controls/layout/public-card.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { loadSession } from '../../../foundation/session/session.ts';
import { useReturnTo } from './landing.tsx';
import { ProviderButtons } from './provider-buttons.tsx';
import { type Challenge, SignInSteps } from './sign-in-steps.tsx';

/** After a provider, a user who needs a passcode arrives with the challenge in the fragment, which no log records. */
function challengeIn(hash: string): Challenge | undefined {
  const { status, challenge } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const isKnown = status === 'passcode_required' || status === 'enrolment_required';
  return isKnown && challenge ? { status, challenge } : undefined;
}

export default function SignInCard(): ReactNode {
  const { hash } = useLocation();
  const failure = useSearchParams()[0].get('failure') ?? '';
  const returnTo = useReturnTo();
  return (
    <PublicCard title="Sign in">
      {Object.hasOwn(SIGN_IN_FAILURES, failure) && (
        <Banner intent="error" title="ERROR">
          {SIGN_IN_FAILURES[failure as SignInFailure]}
        </Banner>
      )}
      <SignInSteps challenge={challengeIn(hash)} onSignedIn={loadSession}>
        <ProviderButtons returnTo={returnTo} />
        <p style={{ textAlign: 'center' }}>
          <AppLink to="/forgot">Forgot your password?</AppLink>
        </p>
      </SignInSteps>
    </PublicCard>
  );
}
