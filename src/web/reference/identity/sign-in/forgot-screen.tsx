import { type ReactNode, useState } from 'react';
import { forgotPassword } from '../../../../core/reference/identity/credential-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { PublicCard } from '../../../foundation/controls/layout/public-card.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { SubmitForm } from './submit-form.tsx';

export default function ForgotScreen(): ReactNode {
  const form = useForm({ email: '' });
  const [isSent, setSent] = useState(false);

  async function send(): Promise<void> {
    await call(forgotPassword, form.values);
    setSent(true);
  }
  return (
    <PublicCard title="Forgot your password?">
      {isSent ? (
        <Banner intent="success" title="SUCCESS">
          If {form.values.email} has an account, a mail is queued for it. Its link works once, for an hour.
        </Banner>
      ) : (
        <SubmitForm form={form} submitLabel="Send the link" onSubmit={send}>
          <p>We will mail you a link with which to choose a new one.</p>
          <TextField label="Email" inputMode="email" autoComplete="username" autoFocus {...form.bind('email')} />
        </SubmitForm>
      )}
      <AppLink to="/login">Back to sign in</AppLink>
    </PublicCard>
  );
}
