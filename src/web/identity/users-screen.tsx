import { Button, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { optionsOf } from '../../core/api/schemas.ts';
import { userPath } from '../../core/identity/paths.ts';
import { ROLE_LABELS } from '../../core/identity/roles.ts';
import { downloadUsers, listUsers, type User } from '../../core/identity/user-operations.ts';
import { download } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useQuery } from '../api/use-query.ts';
import { ActionMenu } from '../controls/action-menu.tsx';
import { AppLink } from '../controls/app-link.tsx';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Muted, Row, Stack } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { Card, Page } from '../controls/page.tsx';
import { SearchField } from '../controls/search-field.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { TimeAgo } from '../controls/time-ago.tsx';
import { useUrlState } from '../controls/use-url-state.ts';
import { useCan } from './session.ts';
import { UserDialog } from './user-dialog.tsx';
import { signInMeans } from './user-facts.tsx';

const STATUSES: User['status'][] = ['Active', 'Invited', 'Disabled'];

const COLUMNS: Column<User>[] = [
  {
    id: 'name',
    header: 'Name',
    sortValue: ({ name }) => name,
    cell: ({ name, email }) => (
      <Stack gap="xs">
        <AppLink to={userPath(email)}>{name}</AppLink>
        <Muted>{email}</Muted>
      </Stack>
    ),
  },
  {
    id: 'roles',
    header: 'Roles',
    cell: ({ roles, partner_account_name }) => (
      <Stack gap="xs">
        {[...new Set(roles.map(({ value }) => ROLE_LABELS[value]))].join(' · ') || 'None'}
        {partner_account_name && <Muted>Partner: {partner_account_name}</Muted>}
      </Stack>
    ),
  },
  { id: 'means', header: 'Signs in with', kind: 'tight', sortValue: signInMeans, cell: signInMeans },
  {
    id: 'seen',
    header: 'Last sign-in',
    kind: 'tight',
    sortValue: ({ last_sign_in_at }) => last_sign_in_at,
    cell: ({ last_sign_in_at }) => (last_sign_in_at ? <TimeAgo instant={last_sign_in_at} /> : 'Never'),
  },
  {
    id: 'status',
    header: 'Status',
    sortValue: ({ status }) => status,
    cell: ({ status }) => <StatusBadge label={status} />,
  },
];

export default function UsersScreen(): ReactNode {
  const users = useQuery(listUsers, {});
  const [text, setText] = useUrlState('q', '');
  const [role, setRole] = useUrlState('role', '');
  const [status, setStatus] = useUrlState('status', '');
  const [isInviting, setInviting] = useState(false);
  const save = useAction((format: 'csv' | 'xlsx') => download(downloadUsers, { format }), { refreshes: false });
  const mayDownload = useCan('download_users');

  const isWanted = (user: User): boolean =>
    `${user.name} ${user.email}`.toLowerCase().includes(text.trim().toLowerCase()) &&
    (!role || user.roles.some(({ value }) => value === role)) &&
    (!status || user.status === status);
  const actions = (
    <>
      <ActionMenu
        label="Download"
        actions={[
          mayDownload && { label: 'Excel', onClick: () => save.run('xlsx') },
          mayDownload && { label: 'CSV', onClick: () => save.run('csv') },
        ]}
      />
      <Button appearance="primary" onClick={() => setInviting(true)}>
        Invite a user
      </Button>
    </>
  );
  return (
    <Page title="Users" description="Who may sign in, and what their roles allow." actions={actions}>
      <Card>
        <Row>
          <SearchField label="Search users" value={text} onChange={setText} />
          <Select aria-label="Role" value={role} onChange={(_event, { value }) => setRole(value)}>
            <option value="">Any role</option>
            {optionsOf(ROLE_LABELS).map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          <Select aria-label="Status" value={status} onChange={(_event, { value }) => setStatus(value)}>
            <option value="">Any status</option>
            {STATUSES.map((label) => (
              <option key={label}>{label}</option>
            ))}
          </Select>
        </Row>
        <Loadable query={users}>
          {(all) => (
            <DataTable
              label="Users"
              columns={COLUMNS}
              rows={all.filter(isWanted)}
              rowKey={({ id }) => id}
              empty={<EmptyState title="No user matches">Change the search or the filters.</EmptyState>}
            />
          )}
        </Loadable>
      </Card>
      {isInviting && <UserDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
