import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { checkPasswordLink, resetPassword } from '../../../../core/reference/identity/credential-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { PublicCard } from '../../../foundation/controls/layout/public-card.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { checkRepeated, NewPasswordFields } from './new-password-fields.tsx';
import { SubmitForm } from './submit-form.tsx';

export default function ResetPasswordScreen(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const link = useQuery(checkPasswordLink, { token }, { revalidateOnReconnect: false });
  const form = useForm({ password: '', repeated: '' });
  const [isDone, setDone] = useState(false);

  async function save(): Promise<void> {
    checkRepeated(form.values);
    await call(resetPassword, { token, password: form.values.password });
    setDone(true);
  }
  const title = link.data?.is_invitation ? 'Welcome to Headroom' : 'Choose a new password';
  if (isDone || link.error?.code === 'GONE') {
    return (
      <PublicCard title={title}>
        <Banner intent={isDone ? 'success' : 'error'} title={isDone ? 'SUCCESS' : 'ERROR'}>
          {isDone ? 'Your password is set.' : link.error?.message}
        </Banner>
        <AppLink to={isDone ? '/login' : '/forgot'}>{isDone ? 'Sign in' : 'Ask for a new link'}</AppLink>
      </PublicCard>
    );
  }
  return (
    <PublicCard title={title}>
      <Loadable query={link}>
        {({ email }) => (
          <SubmitForm form={form} submitLabel="Set the password" onSubmit={save}>
            <p>Choose a password for {email}.</p>
            <input hidden readOnly autoComplete="username" value={email} />
            <NewPasswordFields bind={form.bind} />
          </SubmitForm>
        )}
      </Loadable>
    </PublicCard>
  );
}
