import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';
import { host } from '../../../foundation/host/host.ts';
import { notifyError } from '../../../foundation/host/notices.ts';
import { signOut } from '../../../foundation/session/session.ts';

const TITLE = 'Your account has been disabled';
const ADVICE = 'Nothing more can be read or saved. If this is a mistake, ask a user admin to enable it again.';

export default function DisabledNotice(): ReactNode {
  if (host().chrome === 'compact') {
    return (
      <Banner intent="error" title={`${TITLE}.`}>
        {ADVICE}
      </Banner>
    );
  }
  const leave = (): void => void signOut().catch(notifyError);
  return (
    <Modal
      title={TITLE}
      onClose={leave}
      actions={
        <Button appearance="primary" onClick={leave}>
          Sign out
        </Button>
      }
    >
      {ADVICE}
    </Modal>
  );
}
