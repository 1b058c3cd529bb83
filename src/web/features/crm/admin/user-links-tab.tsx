import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  type CrmUserRow,
  findCrmUsers,
  findLinkableUsers,
  linkCrmUser,
  listCrmUsers,
  unlinkCrmUser,
} from '../../../../core/features/crm/admin-operations.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog, FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

function LinkDialog({ crmUser, onClose }: { crmUser: CrmUserRow | null; onClose: () => void }): ReactNode {
  const form = useForm<Record<'crm_user_id' | 'user_id', Option | null>>({
    crm_user_id: crmUser && { value: crmUser.id, label: crmUser.name },
    user_id: null,
  });
  const { crm_user_id, user_id } = form.values;
  return (
    <FormDialog
      title="Link a user"
      form={form}
      submitLabel="Link"
      submitDisabled={!crm_user_id || !user_id}
      success="The users are linked."
      onSubmit={() => call(linkCrmUser, { crm_user_id: crm_user_id?.value ?? '', user_id: user_id?.value ?? '' })}
      onClose={onClose}
    >
      <LookupField
        label="Salesforce user"
        required
        search={(text) => call(findCrmUsers, { text })}
        {...form.bind('crm_user_id')}
      />
      <LookupField
        label="Headroom user"
        required
        hint="Opening an opportunity will sign them in to this account."
        search={(text) => call(findLinkableUsers, { text })}
        {...form.bind('user_id')}
      />
    </FormDialog>
  );
}

const person = (name: string, email: string | null): ReactNode => (
  <Row>
    {name} <Muted>{email}</Muted>
  </Row>
);

export function UserLinksTab(): ReactNode {
  const users = useQuery(listCrmUsers, {});
  const [chosen, setChosen] = useState<CrmUserRow | null>();
  const close = (): void => setChosen(undefined);
  const columns: Column<CrmUserRow>[] = [
    {
      id: 'theirs',
      header: 'In Salesforce',
      sortValue: ({ name }) => name,
      cell: ({ name, email }) => person(name, email),
    },
    {
      id: 'ours',
      header: 'In Headroom',
      sortValue: ({ user_name }) => user_name,
      cell: ({ user_name, user_email }) =>
        user_name ? person(user_name, user_email) : <StatusBadge label="Not linked" tone="warning" />,
    },
    {
      id: 'launch',
      header: 'Last opened',
      kind: 'tight',
      sortValue: ({ last_launch_at }) => last_launch_at,
      cell: ({ last_launch_at }) => (last_launch_at ? <TimeAgo instant={last_launch_at} /> : 'Never'),
    },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: (row) => (
        <Button
          size="small"
          aria-label={`${row.user_name ? 'Unlink' : 'Link'} ${row.name}`}
          onClick={() => setChosen(row)}
        >
          {row.user_name ? 'Unlink' : 'Link'}
        </Button>
      ),
    },
  ];
  return (
    <Card
      title="User links"
      description="A seller is linked by email address when they first open Headroom in Salesforce. Approvers and admins are linked only here."
      actions={<Button onClick={() => setChosen(null)}>Link a user</Button>}
    >
      <Loadable query={users}>
        {(rows) => (
          <DataTable
            label="Salesforce users"
            {...{ columns, rows }}
            rowKey={({ id }) => id}
            empty={<EmptyState title="Nobody has opened Headroom in Salesforce yet" />}
          />
        )}
      </Loadable>
      {chosen?.user_name ? (
        <ConfirmDialog
          title={`Unlink ${chosen.name}?`}
          submitLabel="Unlink"
          success="The link is removed."
          onSubmit={() => call(unlinkCrmUser, { crm_user_id: chosen.id })}
          onClose={close}
        >
          {chosen.user_name} is signed out, leaves the teams of their opportunities, and cannot open Headroom in
          Salesforce until linked again.
        </ConfirmDialog>
      ) : (
        chosen !== undefined && <LinkDialog crmUser={chosen} onClose={close} />
      )}
    </Card>
  );
}
