import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { groupBy } from '../../../../core/foundation/collections/group-by.ts';
import { applyGroupRoles } from '../../../../core/reference/identity/providers/group-roles.ts';
import type { Grant } from '../../../../core/reference/identity/user-operations.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadGrants } from '../grants.ts';
import { changeRoles } from '../save-user.ts';
import { hasRootAdmin } from '../user-guards.ts';

/** Who is in which group, by sign-in or by SCIM. A SCIM group counts under its name and under its external id. */
export const memberships = sql`(
  select provider_id, user_id, unnest(claimed_groups) as group_name from provider_users
  union all
  select provider_id, user_id, unnest(array[name, external_id])
  from provider_groups join provider_group_members on group_id = id)`;

interface Member {
  user_id: string;
  is_partner: boolean;
  given: Grant[];
  wanted: Grant[];
}

async function loadMembers(ctx: Context, providerId: string, userIds?: readonly string[]): Promise<Member[]> {
  const { rows } = await sql<Member>`
    select user_id, partner_account_id is not null as is_partner, given_roles as given,
      (select coalesce(jsonb_agg(role), '[]') from group_mappings, jsonb_array_elements(roles) role
        where provider_id = ${providerId} and lower(group_name) in (
          select lower(group_name) from ${memberships} membership
          where provider_id = ${providerId} and user_id = users.id)) as wanted
    from provider_users join users on users.id = user_id
    where provider_id = ${providerId} and ${userIds ? sql`user_id = any(${userIds}::uuid[])` : true}`.execute(ctx.db);
  return rows;
}

/**
 * Brings the roles of these users, or of all the provider's, into line with their groups. Root admins and partners'
 * users are left as they are. The caller holds the lock on users.
 */
export async function syncGroupRoles(ctx: Context, providerId: string, userIds?: readonly string[]): Promise<void> {
  const members = await loadMembers(ctx, providerId, userIds);
  const grants = await loadGrants(
    ctx,
    members.map(({ user_id }) => user_id),
  );
  const grantsByUser = groupBy(grants, ({ user_id }) => user_id);
  for (const { user_id, is_partner, given, wanted } of members) {
    const held = grantsByUser.get(user_id)?.map(({ grant }) => grant) ?? [];
    if (is_partner || hasRootAdmin(held)) continue;
    const next = applyGroupRoles({ held, given }, wanted);
    if (await changeRoles(ctx, user_id, held, next.held)) {
      await ctx.db
        .updateTable('users')
        .set({ version: sql`version + 1` })
        .where('id', '=', user_id)
        .execute();
    }
    if (isDeepStrictEqual(given, next.given)) continue;
    await ctx.db
      .updateTable('provider_users')
      .set({ given_roles: json(next.given) })
      .where('provider_id', '=', providerId)
      .where('user_id', '=', user_id)
      .execute();
  }
}
