import { Button, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { optionsOf } from '../../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../../core/foundation/text/search.ts';
import { userPath } from '../../../../core/reference/identity/paths.ts';
import { ROLE_LABELS } from '../../../../core/reference/identity/roles.ts';
import { downloadUsers, listUsers, type User } from '../../../../core/reference/identity/user-operations.ts';
import { download } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { SearchField } from '../../../foundation/controls/inputs/search-field.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../../foundation/controls/navigation/use-url-state.ts';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import { useCan } from '../../../foundation/session/session.ts';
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
    matchesSearch(text, user.name, user.email) &&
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
