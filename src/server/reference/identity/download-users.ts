import type { ExportColumn } from '../../../core/foundation/spreadsheets/table-export.ts';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import { describeGrant } from '../../../core/reference/identity/describe-grant.ts';
import { usersDownloaded } from '../../../core/reference/identity/events.ts';
import { downloadUsers } from '../../../core/reference/identity/user-operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction, today } from '../../foundation/platform/context.ts';
import { writeTable } from '../../foundation/spreadsheets/write-table.ts';
import { assignedAccounts, loadUsers } from './read-users.ts';

const COLUMNS: ExportColumn[] = [
  ...['Name', 'Email', 'Status', 'Roles', 'Partner', 'Identity provider', 'Passcodes'].map((label) => ({ label })),
  { label: 'Last sign-in', type: 'date' },
];

export const downloadUsersHandler = implement(downloadUsers, async (ctx, { format }) => {
  const users = await loadUsers(ctx);
  const accounts = await assignedAccounts(
    ctx,
    users.flatMap(({ roles }) => roles),
  );
  const rows = users.map((user) => [
    user.name,
    user.email,
    user.status,
    user.roles.map((grant) => describeGrant(grant, accounts)).join('; '),
    user.partner_account_name,
    user.company_provider ?? user.id_provider,
    user.mfa_enabled,
    user.last_sign_in_at && dateIn(user.last_sign_in_at),
  ]);
  await inTransaction(ctx, (ctx) => record(ctx, usersDownloaded, ctx.actor.id, undefined));
  return writeTable(ctx, { name: `users-${today(ctx)}`, format, columns: COLUMNS, rows });
});
