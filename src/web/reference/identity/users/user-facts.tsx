import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { type AuditEntry, authorOf } from '../../../../core/foundation/audit/event.ts';
import { formatInstant } from '../../../../core/foundation/time/format.ts';
import { assignmentNames } from '../../../../core/reference/identity/describe-grant.ts';
import { ROLE_LABELS } from '../../../../core/reference/identity/roles.ts';
import type { Grant, User } from '../../../../core/reference/identity/user-operations.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Detail, Details } from '../../../foundation/controls/layout/details.tsx';

export function signInMeans({ id_provider, company_provider, mfa_enabled }: User): string {
  return (
    (company_provider ?? (id_provider === 'Google' ? 'Google' : 'Password')) + (mfa_enabled ? ' and passcode' : '')
  );
}

export function UserFacts({ user }: { user: User }): ReactNode {
  return (
    <Details>
      <Detail label="Signs in with">{signInMeans(user)}</Detail>
      <Detail label="Passcodes">{user.mfa_required ? 'Required' : 'Optional'}</Detail>
      {user.partner_account_id && <Detail label="Partner">{user.partner_account_name}</Detail>}
      <Detail label="Last sign-in">
        {user.last_sign_in_at ? <TimeAgo instant={user.last_sign_in_at} /> : 'Never'}
      </Detail>
      <Detail label="Added">
        <TimeAgo instant={user.created_at} />
      </Detail>
    </Details>
  );
}

export function RolesTable({
  label,
  roles,
  accounts,
}: {
  label: string;
  roles: Grant[];
  accounts: Option[];
}): ReactNode {
  const columns: Column<Grant>[] = [
    { id: 'role', header: 'Role', cell: ({ value }) => ROLE_LABELS[value] },
    { id: 'assignment', header: 'Assigned to', cell: (grant) => assignmentNames(grant, accounts).join(', ') || '—' },
  ];
  return (
    <DataTable
      label={label}
      columns={columns}
      rows={roles}
      rowKey={({ value, assignment }) => `${value} ${assignment}`}
      empty={<EmptyState title="No roles">Without one, no menu is shown.</EmptyState>}
    />
  );
}

const HISTORY_COLUMNS: Column<AuditEntry>[] = [
  { id: 'at', header: 'When', kind: 'tight', cell: ({ at }) => formatInstant(at) },
  { id: 'summary', header: 'What', cell: ({ summary }) => summary },
  {
    id: 'actor',
    header: 'Who',
    cell: authorOf,
  },
];

export function UserHistory({ entries }: { entries: AuditEntry[] }): ReactNode {
  return (
    <DataTable
      label="History"
      columns={HISTORY_COLUMNS}
      rows={entries}
      rowKey={({ id }) => id}
      pageSize={20}
      empty={<EmptyState title="Nothing has happened yet" />}
    />
  );
}
