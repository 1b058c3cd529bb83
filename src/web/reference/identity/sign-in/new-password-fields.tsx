import type { ReactNode } from 'react';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import { MIN_PASSWORD_LENGTH } from '../../../../core/reference/identity/credential-operations.ts';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

export function checkRepeated({ password, repeated }: { password: string; repeated: string }): void {
  if (password !== repeated) throw invalidField('repeated', 'The two passwords differ.');
}

export function NewPasswordFields({ bind }: { bind: (name: 'password' | 'repeated') => Binding<string> }): ReactNode {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words make a good one.`;
  return (
    <>
      <TextField label="New password" type="password" autoComplete="new-password" hint={hint} {...bind('password')} />
      <TextField label="Repeat it" type="password" autoComplete="new-password" {...bind('repeated')} />
    </>
  );
}
