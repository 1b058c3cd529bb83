import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatInstant } from '../../../../core/foundation/time/format.ts';
import {
  type ApiToken,
  createApiToken,
  listApiTokens,
  revokeApiToken,
} from '../../../../core/reference/identity/token-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { SecretText } from '../../../foundation/controls/feedback/secret-text.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog, FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

const LIFETIMES = [7, 30, 90, 365].map((days) => ({ value: String(days), label: `${days} days` }));

interface Created {
  id: string;
  token: string;
}

function TokenDialog({
  onCreated,
  onClose,
}: {
  onCreated: (created: Created) => void;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ name: '', valid_days: '90' });
  const create = (): Promise<void> =>
    call(createApiToken, { ...form.values, valid_days: Number(form.values.valid_days) }).then(onCreated);
  return (
    <FormDialog title="New API token" submitLabel="Create" onSubmit={create} {...{ form, onClose }}>
      <TextField label="Name" required hint="The program that will use it." {...form.bind('name')} />
      <SelectField label="Valid for" options={LIFETIMES} {...form.bind('valid_days')} />
    </FormDialog>
  );
}

export function ApiTokensTab(): ReactNode {
  const tokens = useQuery(listApiTokens, {});
  const [isAdding, setAdding] = useState(false);
  const [created, setCreated] = useState<Created>();
  const [revoking, setRevoking] = useState<ApiToken>();
  const columns: Column<ApiToken>[] = [
    { id: 'name', header: 'Name', cell: ({ name }) => name },
    {
      id: 'used',
      header: 'Last used',
      kind: 'tight',
      cell: ({ last_used_at }) => (last_used_at ? <TimeAgo instant={last_used_at} /> : 'Never'),
    },
    { id: 'expires', header: 'Expires', kind: 'tight', cell: ({ expires_at }) => formatInstant(expires_at) },
    {
      id: 'status',
      header: 'Status',
      cell: ({ is_expired }) => <StatusBadge label={is_expired ? 'Expired' : 'Active'} />,
    },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: (token) => (
        <Button size="small" onClick={() => setRevoking(token)}>
          Revoke
        </Button>
      ),
    },
  ];
  const add = (
    <Button appearance="primary" onClick={() => setAdding(true)}>
      New token
    </Button>
  );
  return (
    <Card
      title="API tokens"
      description="A token lets a program do what your roles allow. /api/openapi.json describes the operations."
      actions={add}
    >
      {created && tokens.data?.some(({ id }) => id === created.id) && (
        <>
          <Banner intent="success" title="SUCCESS">
            Copy the token now. It is not shown again.
          </Banner>
          <SecretText label="Your new token" text={created.token} />
        </>
      )}
      <Loadable query={tokens}>
        {(rows) => (
          <DataTable
            label="API tokens"
            columns={columns}
            rows={rows}
            rowKey={({ id }) => id}
            empty={<EmptyState title="No tokens" />}
          />
        )}
      </Loadable>
      {isAdding && <TokenDialog onCreated={setCreated} onClose={() => setAdding(false)} />}
      {revoking && (
        <ConfirmDialog
          title={`Revoke ${revoking.name}?`}
          submitLabel="Revoke"
          success="The token is revoked."
          onSubmit={() => call(revokeApiToken, { id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        >
          A program that uses it is refused from now on.
        </ConfirmDialog>
      )}
    </Card>
  );
}
