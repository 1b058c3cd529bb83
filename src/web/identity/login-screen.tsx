import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { login } from '../../core/identity/session-operations.ts';
import { call } from '../api/client.ts';
import { Banner } from '../controls/banner.tsx';
import { TextField } from '../controls/fields.tsx';
import { Stack } from '../controls/layout.tsx';
import { useForm } from '../controls/use-form.ts';
import { PublicCard } from '../shell/public-card.tsx';
import { loadSession, sessionStore } from './session.ts';

export default function LoginScreen(): ReactNode {
  const form = useForm({ email: '', password: '' });
  const navigate = useNavigate();
  const origin = useLocation().state as string | null;

  async function signIn(): Promise<void> {
    await call(login, form.values);
    await loadSession();
    await navigate(origin ?? sessionStore.current?.menus[0]?.link ?? '/no-menus');
  }
  return (
    <PublicCard title="Sign in">
      <form noValidate onSubmit={form.submit(signIn)}>
        <Stack>
          <TextField label="Email" type="email" autoComplete="username" autoFocus {...form.bind('email')} />
          <TextField label="Password" type="password" autoComplete="current-password" {...form.bind('password')} />
          {form.failure && <Banner intent="error">{form.failure}</Banner>}
          <Button type="submit" appearance="primary" disabledFocusable={form.isPending}>
            Sign in
          </Button>
        </Stack>
      </form>
    </PublicCard>
  );
}
