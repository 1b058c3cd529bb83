import { sql } from 'kysely';
import {
  findCrmUsers,
  findLinkableUsers,
  linkCrmUser,
  listCrmUsers,
  unlinkCrmUser,
} from '../../../../core/features/crm/admin-operations.ts';
import { userUnlinked } from '../../../../core/features/crm/events.ts';
import { AppError, invalidField, notFound } from '../../../../core/foundation/api/errors.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../../core/reference/identity/user.ts';
import { record } from '../../../foundation/audit/record.ts';
import { containing } from '../../../foundation/db/columns.ts';
import { isUniqueViolation } from '../../../foundation/db/failures.ts';
import { isLike } from '../../../foundation/db/matching.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { inTransaction } from '../../../foundation/platform/context.ts';
import { loadActor } from '../../../reference/identity/load-actor.ts';
import { endSessionsOf } from '../../../reference/identity/sessions.ts';
import { linkUser, onlySells } from '../launch/user-links.ts';
import { interactive } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { anywhere, soql } from '../salesforce/soql.ts';

interface UserRow {
  Id: string;
  Name: string;
  Username: string;
  Email: string | null;
}

/**
 * A link gives access to the account, so an admin may not link an account that has more rights than they could grant.
 */
function mayLink(admin: Actor, user: Actor): boolean {
  if (admin.impersonator) return false;
  if (admin.id === user.id || admin.own_role_ids.includes('ROOT_ADMIN') || onlySells(user)) return true;
  return can(admin, 'manage_users') && !user.own_role_ids.includes('ROOT_ADMIN');
}

const listHandler = implement(listCrmUsers, (ctx) =>
  ctx.db
    .selectFrom('crm_users')
    .leftJoin('users', 'users.id', 'crm_users.user_id')
    .select(['crm_users.id', 'crm_users.name', 'crm_users.email', 'last_launch_at'])
    .select(['users.name as user_name', 'users.email as user_email'])
    .orderBy(sql`users.id is not null`)
    .orderBy('crm_users.name')
    .execute(),
);

const findCrmUsersHandler = implement(findCrmUsers, async (ctx, { text }) => {
  const rows = await query<UserRow>(
    interactive(ctx),
    soql`SELECT Id, Name, Username FROM User
      WHERE IsActive = true AND (Name LIKE ${anywhere(text)} OR Username LIKE ${anywhere(text)}) ORDER BY Name LIMIT 25`,
  );
  return rows.map(({ Id, Name, Username }) => ({ value: Id, label: `${Name} (${Username})` }));
});

const findLinkableHandler = implement(findLinkableUsers, (ctx, { text }) => {
  const label = sql<string>`name || ' (' || email || ')'`;
  return ctx.db
    .selectFrom('users')
    .select(['id as value', label.as('label')])
    .where('is_disabled', '=', false)
    .where(isLike(label, containing(text.trim())))
    .where(sql<boolean>`not exists (select from crm_users where user_id = users.id)`)
    .orderBy('name')
    .limit(25)
    .execute();
});

const linkHandler = implement(linkCrmUser, async (ctx, { crm_user_id, user_id }) => {
  const user = await loadActor(ctx, user_id);
  if (!user) throw invalidField('user_id', 'Choose an active user.');
  if (!mayLink(ctx.actor, user))
    throw invalidField(
      'user_id',
      'Ask a root admin to make this link, because the account has roles that you could not grant.',
    );
  const [found] = await query<UserRow>(
    interactive(ctx),
    soql`SELECT Id, Name, Email FROM User WHERE Id = ${crm_user_id}`,
  );
  if (!found) throw invalidField('crm_user_id', 'Salesforce has no such user.');
  const crmUser = { id: found.Id, name: found.Name, email: found.Email?.toLowerCase() ?? null };
  await inTransaction(ctx, async (ctx) => {
    const known = await ctx.db
      .insertInto('crm_users')
      .values(crmUser)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(crmUser))
      .returning('user_id')
      .executeTakeFirstOrThrow();
    if (known.user_id === user_id) return;
    if (known.user_id) throw invalidField('crm_user_id', 'This Salesforce user is linked already. Unlink them first.');
    await linkUser(ctx, crmUser, user_id, 'admin').catch((error: unknown) => {
      throw isUniqueViolation(error)
        ? new AppError('CONFLICT', `${user.name} is linked to another Salesforce user.`)
        : error;
    });
  });
  return null;
});

const unlinkHandler = implement(unlinkCrmUser, (ctx, { crm_user_id }) =>
  inTransaction(ctx, async (ctx) => {
    const { user_id, name } = await ctx.db
      .selectFrom('crm_users')
      .select(['user_id', 'name'])
      .where('id', '=', crm_user_id)
      .forUpdate()
      .executeTakeFirstOrThrow(() => notFound('link'));
    if (!user_id) return null;
    await ctx.db
      .updateTable('crm_users')
      .set({ user_id: null, may_link_by_email: false })
      .where('id', '=', crm_user_id)
      .execute();
    await ctx.db.deleteFrom('opportunity_team').where('user_id', '=', user_id).execute();
    // The link may have been a mistake, through which someone else is signed in now.
    await endSessionsOf(ctx, user_id);
    await record(ctx, userUnlinked, user_id, { crm_user: name, crm_user_id });
    return null;
  }),
);

export const userLinkHandlers = [listHandler, findCrmUsersHandler, findLinkableHandler, linkHandler, unlinkHandler];
