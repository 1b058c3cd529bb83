import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { verifyPasscode } from '../../../../core/reference/identity/credential-operations.ts';
import { callOnce } from '../../../foundation/api/client.ts';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { PasscodeField } from './passcode-field.tsx';
import { SubmitForm } from './submit-form.tsx';

export default function PasscodeStep({
  challenge,
  onDone,
}: {
  challenge: string;
  onDone: () => Promise<void>;
}): ReactNode {
  const form = useForm({ passcode: '' });
  const [isRecovering, setRecovering] = useState(false);

  async function verify(): Promise<void> {
    await callOnce(verifyPasscode, { challenge, ...form.values });
    await onDone();
  }
  function switchKind(): void {
    form.set({ passcode: '' });
    setRecovering(!isRecovering);
  }
  return (
    <>
      <SubmitForm form={form} submitLabel="Verify" onSubmit={verify}>
        {isRecovering ? (
          <>
            <p>Enter one of the codes that you saved when you set up passcodes. Each works once.</p>
            <TextField label="Recovery code" autoFocus autoComplete="off" {...form.bind('passcode')} />
          </>
        ) : (
          <>
            <p>Enter the six digits that your authenticator app shows for Headroom.</p>
            <PasscodeField {...form.bind('passcode')} />
          </>
        )}
      </SubmitForm>
      <Button onClick={switchKind}>{isRecovering ? 'Use a passcode' : 'Use a recovery code'}</Button>
    </>
  );
}
