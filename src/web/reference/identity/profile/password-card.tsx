import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { changePassword } from '../../../../core/reference/identity/credential-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../../foundation/session/session.ts';
import { checkRepeated, NewPasswordFields } from '../sign-in/new-password-fields.tsx';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ current_password: '', password: '', repeated: '' });
  async function save(): Promise<void> {
    checkRepeated(form.values);
    await call(changePassword, form.values);
  }
  return (
    <FormDialog
      title="Change your password"
      submitLabel="Change it"
      success="Your password is changed."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField
        label="Present password"
        type="password"
        autoComplete="current-password"
        {...form.bind('current_password')}
      />
      <NewPasswordFields bind={form.bind} />
    </FormDialog>
  );
}

export function PasswordCard(): ReactNode {
  const [isChanging, setChanging] = useState(false);
  const { id_provider, company_provider } = useSession().user;
  if (company_provider || id_provider === 'Google') {
    return (
      <Card
        title="Password"
        description={`You sign in with ${company_provider ?? 'Google'}, so you need no password here.`}
      />
    );
  }
  return (
    <Card
      title="Password"
      description="Changing it signs you out everywhere else."
      actions={<Button onClick={() => setChanging(true)}>Change password</Button>}
    >
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </Card>
  );
}
