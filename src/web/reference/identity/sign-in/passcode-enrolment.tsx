import { Button } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import useSWR from 'swr';
import { generateQr, updateMfaEnabled } from '../../../../core/reference/identity/credential-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { SecretText } from '../../../foundation/controls/feedback/secret-text.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { notifyError } from '../../../foundation/host/notices.ts';
import { PasscodeField } from './passcode-field.tsx';
import { SubmitForm } from './submit-form.tsx';

const ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false, shouldRetryOnError: false };

interface Props {
  /** Given when the user must enrol before they are let in. */
  challenge?: string;
  onDone: () => Promise<void>;
}

export function RecoveryCodes({ codes }: { codes: readonly string[] }): ReactNode {
  return (
    <>
      <p>
        Keep these recovery codes somewhere safe. Each signs you in once without your app. They are not shown again.
      </p>
      <SecretText label="Recovery codes" text={codes.join('\n')} />
    </>
  );
}

export default function PasscodeEnrolment({ challenge, onDone }: Props): ReactNode {
  const offer = useSWR(useId(), () => call(generateQr, { challenge }), ONCE);
  const form = useForm({ passcode: '' });
  const [codes, setCodes] = useState<string[]>();

  async function enable(): Promise<void> {
    setCodes((await call(updateMfaEnabled, { enabled: true, challenge, ...form.values })).recovery_codes);
  }
  if (codes) {
    return (
      <Stack>
        <RecoveryCodes codes={codes} />
        <Button appearance="primary" autoFocus onClick={() => void onDone().catch(notifyError)}>
          I have saved them
        </Button>
      </Stack>
    );
  }
  return (
    <Loadable query={offer}>
      {({ qr_data_url, secret }) => (
        <SubmitForm form={form} submitLabel="Turn passcodes on" onSubmit={enable}>
          {challenge && <Banner intent="info">Multi-factor authentication is required for your account.</Banner>}
          <p>Scan this with an authenticator app, or type the key into it. Then enter the six digits that it shows.</p>
          <img
            src={qr_data_url}
            alt="QR code for your authenticator app"
            width={180}
            height={180}
            style={{ alignSelf: 'center' }}
          />
          <SecretText label="Setup key" text={secret} />
          <PasscodeField {...form.bind('passcode')} />
        </SubmitForm>
      )}
    </Loadable>
  );
}
