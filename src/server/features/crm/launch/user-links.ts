import { sql } from 'kysely';
import { userLinked } from '../../../../core/features/crm/events.ts';
import type { Role } from '../../../../core/reference/identity/roles.ts';
import type { Actor } from '../../../../core/reference/identity/user.ts';
import { record } from '../../../foundation/audit/record.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import { loadActor } from '../../../reference/identity/load-actor.ts';

/**
 * Anyone may type any address into Salesforce, so an account is linked by address only if it has nothing but these
 * roles.
 */
const SELLING_ROLES: readonly Role[] = [
  'SALES_USER',
  'SES',
  'CAM',
  'GAM',
  'CSM_RENEWALS',
  'RENEWAL_USER',
  'COTERM_USER',
  'CATALOG_USER',
];

export interface CrmUser {
  id: string;
  name: string;
  email: string | null;
}

/** Links the two, which puts the user on the teams of that Salesforce user's opportunities. */
export async function linkUser(ctx: Context, crmUser: CrmUser, userId: string, by: 'email' | 'admin'): Promise<void> {
  await ctx.db.updateTable('crm_users').set({ user_id: userId }).where('id', '=', crmUser.id).execute();
  await sql`
    insert into opportunity_team (opportunity_id, user_id)
    select id, ${userId}::uuid from opportunities where crm_team @> array[${crmUser.id}::text]
    on conflict do nothing`.execute(ctx.db);
  await record(ctx, userLinked, userId, { crm_user: crmUser.name, crm_user_id: crmUser.id, by });
}

export function onlySells({ is_approver, roles }: Actor): boolean {
  return !is_approver && roles.every(({ value }) => SELLING_ROLES.includes(value));
}

async function findUnlinkedSeller(ctx: Context, email: string): Promise<string | null> {
  const user = await ctx.db
    .selectFrom('users')
    .leftJoin('crm_users', 'crm_users.user_id', 'users.id')
    .select('users.id')
    .where('users.email', '=', email)
    .where('crm_users.id', 'is', null)
    .executeTakeFirst();
  const actor = user && (await loadActor(ctx, user.id));
  return actor && onlySells(actor) ? actor.id : null;
}

/** The user whom a launch signs in. One who is not known is still noted, for an admin to link. */
export function userOfLaunch(ctx: Context, crmUser: CrmUser): Promise<string | null> {
  return inTransaction(ctx, async (ctx) => {
    const seen = { ...crmUser, last_launch_at: ctx.now() };
    const known = await ctx.db
      .insertInto('crm_users')
      .values(seen)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(seen))
      .returning(['user_id', 'may_link_by_email'])
      .executeTakeFirstOrThrow();
    if (known.user_id) return (await loadActor(ctx, known.user_id))?.id ?? null;
    const userId = known.may_link_by_email && crmUser.email ? await findUnlinkedSeller(ctx, crmUser.email) : null;
    if (userId) await linkUser(ctx, crmUser, userId, 'email');
    return userId;
  });
}
