import type { ReactNode } from 'react';
import { invalidField } from '../../core/api/errors.ts';
import { SHORTEST_PASSWORD } from '../../core/identity/credential-operations.ts';
import { TextField } from '../controls/fields.tsx';
import type { Binding } from '../controls/use-form.ts';

export function checkRepeated({ password, repeated }: { password: string; repeated: string }): void {
  if (password !== repeated) throw invalidField('repeated', 'The two passwords differ.');
}

export function NewPasswordFields({ bind }: { bind: (name: 'password' | 'repeated') => Binding<string> }): ReactNode {
  const hint = `At least ${SHORTEST_PASSWORD} characters. A few unrelated words make a good one.`;
  return (
    <>
      <TextField label="New password" type="password" autoComplete="new-password" hint={hint} {...bind('password')} />
      <TextField label="Repeat it" type="password" autoComplete="new-password" {...bind('repeated')} />
    </>
  );
}
