import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { updateMfaEnabled } from '../../../../core/reference/identity/credential-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { loadSession, useSession } from '../../../foundation/session/session.ts';
import PasscodeEnrolment, { RecoveryCodes } from '../sign-in/passcode-enrolment.tsx';

const ACTIONS = { renew: 'New recovery codes', disable: 'Turn passcodes off' };

interface DialogProps {
  action: keyof typeof ACTIONS;
  onCodes: (codes: string[]) => void;
  onClose: () => void;
}

function ProveDialog({ action, onCodes, onClose }: DialogProps): ReactNode {
  const form = useForm({ passcode: '' });
  async function confirm(): Promise<void> {
    onCodes((await call(updateMfaEnabled, { enabled: action === 'renew', ...form.values })).recovery_codes);
    await loadSession();
  }
  return (
    <FormDialog title={ACTIONS[action]} submitLabel="Confirm" onSubmit={confirm} {...{ form, onClose }}>
      <p>Your present recovery codes will stop working.</p>
      <TextField label="Passcode or recovery code" autoComplete="one-time-code" {...form.bind('passcode')} />
    </FormDialog>
  );
}

export function PasscodeCard(): ReactNode {
  const { mfa_enabled, mfa_required, recovery_codes_left } = useSession().user;
  const [step, setStep] = useState<'enrol' | keyof typeof ACTIONS>();
  const [codes, setCodes] = useState<string[]>([]);

  async function finishEnrolment(): Promise<void> {
    await loadSession();
    setStep(undefined);
  }
  const actions = mfa_enabled ? (
    <>
      <Button onClick={() => setStep('renew')}>{ACTIONS.renew}</Button>
      {!mfa_required && <Button onClick={() => setStep('disable')}>{ACTIONS.disable}</Button>}
    </>
  ) : (
    <Button appearance="primary" onClick={() => setStep('enrol')}>
      Set up passcodes
    </Button>
  );
  const description = mfa_enabled
    ? `Each sign-in asks for a code from your authenticator app. You have ${countOf(recovery_codes_left, 'recovery code')} left.`
    : 'Add a second step to signing in: a code from an authenticator app.';
  return (
    <Card
      title="Passcodes"
      badges={<StatusBadge label={mfa_enabled ? 'Active' : 'Inactive'} />}
      description={description}
      actions={step !== 'enrol' && actions}
    >
      {codes.length > 0 && <RecoveryCodes codes={codes} />}
      {step === 'enrol' ? (
        <div style={{ maxWidth: '400px' }}>
          <PasscodeEnrolment onDone={finishEnrolment} />
        </div>
      ) : (
        step && <ProveDialog action={step} onCodes={setCodes} onClose={() => setStep(undefined)} />
      )}
    </Card>
  );
}
