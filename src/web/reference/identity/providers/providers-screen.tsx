import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  checkSignInProvider,
  deleteSignInProvider,
  listSignInProviders,
  revokeScimToken,
  type SignInProvider,
} from '../../../../core/reference/identity/providers/provider-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { SecretText } from '../../../foundation/controls/feedback/secret-text.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { ProviderDialog } from './provider-dialog.tsx';
import { ProvisioningDialog } from './provisioning-dialog.tsx';

const withNote = (text: ReactNode, note: string): ReactNode => (
  <Stack gap="xs">
    {text}
    <Muted>{note}</Muted>
  </Stack>
);

const COLUMNS: Column<SignInProvider>[] = [
  { id: 'name', header: 'Provider', cell: ({ name, issuer }) => withNote(<strong>{name}</strong>, issuer) },
  {
    id: 'domains',
    header: 'Domains',
    cell: ({ domains, is_required }) => withNote(domains.join(', '), is_required ? 'Required' : 'Optional'),
  },
  {
    id: 'signed_in',
    header: 'Last sign-in',
    cell: ({ last_sign_in_at }) => (last_sign_in_at ? <TimeAgo instant={last_sign_in_at} /> : 'Never'),
  },
  {
    id: 'provisioned',
    header: 'Last provisioning',
    cell: ({ has_scim_token, scim_used_at }) =>
      scim_used_at ? <TimeAgo instant={scim_used_at} /> : has_scim_token ? 'Never' : 'Not set up',
  },
  {
    id: 'status',
    header: 'Status',
    cell: ({ is_enabled }) => <StatusBadge label={is_enabled ? 'Active' : 'Inactive'} />,
  },
];

export default function ProvidersScreen(): ReactNode {
  const query = useQuery(listSignInProviders, {});
  const [dialog, setDialog] = useState<{ kind: 'edit' | 'provision' | 'revoke' | 'delete'; id?: string }>();
  const check = useAction((id: string) => call(checkSignInProvider, { id }), {
    success: 'The issuer answers. To test the client ID and secret, sign in from a private window.',
  });
  const chosen = query.data?.providers.find(({ id }) => id === dialog?.id);
  const onClose = (): void => setDialog(undefined);

  const actionsColumn = menuColumn<SignInProvider>(
    ({ name }) => name,
    ({ id, has_scim_token }) => [
      { label: 'Edit', onClick: () => setDialog({ kind: 'edit', id }) },
      { label: 'Test the connection', onClick: () => check.run(id) },
      { label: 'Set up provisioning', onClick: () => setDialog({ kind: 'provision', id }) },
      has_scim_token && { label: 'Stop provisioning', onClick: () => setDialog({ kind: 'revoke', id }) },
      { label: 'Delete', onClick: () => setDialog({ kind: 'delete', id }) },
    ],
  );
  const add = (
    <Button appearance="primary" onClick={() => setDialog({ kind: 'edit' })}>
      Add a provider
    </Button>
  );
  return (
    <Page
      title="Company sign-in"
      description="Let people sign in with Okta, Entra ID or any other OpenID Connect provider. A user admin decides which roles its groups give."
      actions={add}
    >
      <Loadable query={query}>
        {({ providers, redirect_url }) => (
          <>
            <Card>
              <DataTable
                label="Providers"
                columns={[...COLUMNS, actionsColumn]}
                rows={providers}
                rowKey={({ id }) => id}
                empty={
                  <EmptyState title="No providers yet">
                    Register Headroom with your provider, then add it here.
                  </EmptyState>
                }
              />
            </Card>
            <Card
              title="Redirect address"
              description="Register Headroom with the provider as a web application that uses this address."
            >
              <SecretText label="Address to register" text={redirect_url} />
            </Card>
          </>
        )}
      </Loadable>
      {dialog?.kind === 'edit' && <ProviderDialog provider={chosen} onClose={onClose} />}
      {dialog?.kind === 'provision' && chosen && query.data && (
        <ProvisioningDialog provider={chosen} scimUrl={query.data.scim_url} onClose={onClose} />
      )}
      {dialog?.kind === 'revoke' && chosen && (
        <ConfirmDialog
          title={`Stop provisioning from ${chosen.name}?`}
          submitLabel="Stop"
          success="The token is revoked."
          onSubmit={() => call(revokeScimToken, { id: chosen.id })}
          onClose={onClose}
        >
          Its token stops working. People who leave the company must then be disabled here by hand.
        </ConfirmDialog>
      )}
      {dialog?.kind === 'delete' && chosen && (
        <ConfirmDialog
          title={`Delete ${chosen.name}?`}
          submitLabel="Delete"
          success="The provider is deleted."
          onSubmit={() => call(deleteSignInProvider, { id: chosen.id })}
          onClose={onClose}
        >
          Its groups are deleted too. Its users stay and keep their roles, and can ask for a password on the sign-in
          screen.
        </ConfirmDialog>
      )}
    </Page>
  );
}
