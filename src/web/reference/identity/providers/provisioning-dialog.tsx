import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  createScimToken,
  type SignInProvider,
} from '../../../../core/reference/identity/providers/provider-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { SecretText } from '../../../foundation/controls/feedback/secret-text.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';

interface Props {
  provider: SignInProvider;
  scimUrl: string;
  onClose: () => void;
}

export function ProvisioningDialog({ provider: { id, name, has_scim_token }, scimUrl, onClose }: Props): ReactNode {
  const [token, setToken] = useState<string>();
  const create = useAction(async () => setToken((await call(createScimToken, { id })).token));
  const actions = (
    <>
      <Button onClick={onClose}>Close</Button>
      {!token && (
        <Button appearance="primary" disabledFocusable={create.isPending} onClick={() => create.run()}>
          {has_scim_token ? 'Replace the token' : 'Make a token'}
        </Button>
      )}
    </>
  );
  return (
    <Modal title={`Provisioning from ${name}`} {...{ actions, onClose }}>
      <p>With this SCIM address and a token, {name} can add, change and deactivate users and groups.</p>
      <SecretText label="SCIM address" text={scimUrl} />
      {token ? (
        <>
          <p>Give the token to the provider now. It is not shown again.</p>
          <SecretText label="SCIM token" text={token} />
        </>
      ) : (
        has_scim_token && <p>It has a token already. Replacing that token stops it from working at once.</p>
      )}
    </Modal>
  );
}
