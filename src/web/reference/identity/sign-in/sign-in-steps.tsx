import { Button } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { login, type SignInOutcome } from '../../../../core/reference/session/operations.ts';
import { callOnce } from '../../../foundation/api/client.ts';
import { Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { SubmitForm } from './submit-form.tsx';

const PasscodeStep = lazy(() => import('./passcode-step.tsx'));
const PasscodeEnrolment = lazy(() => import('./passcode-enrolment.tsx'));

export type Challenge = Exclude<SignInOutcome, { status: 'signed_in' }>;

interface Props {
  /** Fixed, when only this user may sign in. */
  email?: string;
  /** For a user who has been to a provider already. */
  challenge?: Challenge;
  onSignedIn: () => Promise<void>;
  /** Under the password form. */
  children?: ReactNode;
}

/** The password, and then the passcode or its enrolment if the user needs one. */
export function SignInSteps({ email, challenge, onSignedIn, children }: Props): ReactNode {
  const form = useForm({ email: email ?? '', password: '' });
  const [pending, setPending] = useState(challenge);

  async function signIn(): Promise<void> {
    const outcome = await callOnce(login, form.values);
    if (outcome.status === 'signed_in') await onSignedIn();
    else setPending(outcome);
  }

  if (pending) {
    const Step = pending.status === 'passcode_required' ? PasscodeStep : PasscodeEnrolment;
    return (
      <Suspense fallback={<Loading />}>
        <Step challenge={pending.challenge} onDone={onSignedIn} />
        <Button appearance="subtle" onClick={() => setPending(undefined)}>
          Start again
        </Button>
      </Suspense>
    );
  }
  return (
    <>
      <SubmitForm form={form} submitLabel="Sign in" onSubmit={signIn}>
        <TextField
          label="Email"
          inputMode="email"
          autoComplete="username"
          autoFocus={!email}
          disabled={!!email}
          {...form.bind('email')}
        />
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          autoFocus={!!email}
          {...form.bind('password')}
        />
      </SubmitForm>
      {children}
    </>
  );
}
