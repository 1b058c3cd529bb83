import { sql } from 'kysely';
import { changedSinceLoaded, invalidField, notFound } from '../../../../core/foundation/api/errors.ts';
import { describeGrant } from '../../../../core/reference/identity/describe-grant.ts';
import { groupMapped, groupUnmapped } from '../../../../core/reference/identity/providers/events.ts';
import {
  createGroupMapping,
  deleteGroupMapping,
  type GroupMapping,
  listGroupMappings,
  type ProviderGroup,
  updateGroupMapping,
} from '../../../../core/reference/identity/providers/mapping-operations.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { type Context, inTransaction, type UserContext } from '../../../foundation/platform/context.ts';
import { assignedAccounts } from '../read-users.ts';
import { checkUserFields, hasRootAdmin, lockUsers } from '../user-guards.ts';
import { loadProvider } from './manage-providers.ts';
import { memberships, syncGroupRoles } from './sync-group-roles.ts';

type Mapping = Pick<GroupMapping, 'provider_id' | 'group_name' | 'roles'> & { id?: string };

async function loadMappings(ctx: Context): Promise<GroupMapping[]> {
  const { rows } = await sql<GroupMapping>`
    select mapping.*, count(distinct user_id)::int as member_count from group_mappings mapping
    left join ${memberships} membership
      on membership.provider_id = mapping.provider_id and lower(membership.group_name) = lower(mapping.group_name)
    group by mapping.id order by lower(mapping.group_name)`.execute(ctx.db);
  return rows;
}

/** A SCIM group is listed by its name, also where a sign-in gave its id. */
async function loadUnmappedGroups(ctx: Context): Promise<ProviderGroup[]> {
  const { rows } = await sql<ProviderGroup>`
    select seen.provider_id, min(coalesce(known.name, group_name)) as group_name,
      count(distinct user_id)::int as member_count
    from (select * from ${memberships} membership union all select provider_id, null, name from provider_groups) seen
    left join provider_groups known on known.provider_id = seen.provider_id
      and lower(group_name) in (lower(known.name), lower(known.external_id))
    where group_name is not null and not exists (
      select from group_mappings mapping where mapping.provider_id = seen.provider_id
        and lower(mapping.group_name) in (lower(seen.group_name), lower(known.name), lower(known.external_id)))
    group by seen.provider_id, lower(coalesce(known.name, group_name)) order by 2`.execute(ctx.db);
  return rows;
}

async function lockMapping(ctx: Context, id: string): Promise<Omit<GroupMapping, 'member_count'>> {
  await lockUsers(ctx);
  const query = ctx.db.selectFrom('group_mappings').selectAll().where('id', '=', id);
  return query.executeTakeFirstOrThrow(() => notFound('group'));
}

async function checkMapping(ctx: UserContext, { id, provider_id, group_name, roles }: Mapping): Promise<void> {
  if (hasRootAdmin(roles)) throw invalidField('roles', 'A group cannot give root admin. Grant it to each user.');
  await checkUserFields(ctx, { roles, partner_account_id: null });
  const same = await ctx.db
    .selectFrom('group_mappings')
    .select('id')
    .where('provider_id', '=', provider_id)
    .where(sql<boolean>`lower(group_name) = lower(${group_name})`)
    .executeTakeFirst();
  if (same && same.id !== id) throw invalidField('group_name', 'This group has roles already. Edit those instead.');
}

async function applyMapping(ctx: Context, { provider_id, group_name, roles }: Mapping): Promise<void> {
  const { name } = await loadProvider(ctx, provider_id);
  const accounts = await assignedAccounts(ctx, roles);
  const inWords = roles.map((grant) => describeGrant(grant, accounts));
  await record(ctx, groupMapped, provider_id, { name, group: group_name, roles: inWords });
  await syncGroupRoles(ctx, provider_id);
}

export function addGroupMapping(ctx: UserContext, mapping: Mapping): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockUsers(ctx);
    await loadProvider(ctx, mapping.provider_id);
    await checkMapping(ctx, mapping);
    const insert = ctx.db.insertInto('group_mappings').values({ ...mapping, roles: json(mapping.roles) });
    const added = await insert.returning('id').executeTakeFirstOrThrow();
    await applyMapping(ctx, mapping);
    return added;
  });
}

export const groupMappingHandlers = [
  implement(listGroupMappings, async (ctx) => {
    const mappings = await loadMappings(ctx);
    const providers = ctx.db.selectFrom('sign_in_providers').select(['id as value', 'name as label']).orderBy('name');
    return {
      providers: await providers.execute(),
      mappings,
      unmapped: await loadUnmappedGroups(ctx),
      accounts: await assignedAccounts(
        ctx,
        mappings.flatMap(({ roles }) => roles),
      ),
    };
  }),

  implement(createGroupMapping, addGroupMapping),

  implement(updateGroupMapping, (ctx, { id, version, group_name, roles }) =>
    inTransaction(ctx, async (ctx) => {
      const before = await lockMapping(ctx, id);
      if (before.version !== version) throw changedSinceLoaded('This group');
      const after = { ...before, group_name, roles };
      await checkMapping(ctx, after);
      const changes = { group_name, roles: json(roles), version: version + 1 };
      await ctx.db.updateTable('group_mappings').set(changes).where('id', '=', id).execute();
      await applyMapping(ctx, after);
      return null;
    }),
  ),

  implement(deleteGroupMapping, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const { provider_id, group_name } = await lockMapping(ctx, id);
      const { name } = await loadProvider(ctx, provider_id);
      await ctx.db.deleteFrom('group_mappings').where('id', '=', id).execute();
      await record(ctx, groupUnmapped, provider_id, { name, group: group_name });
      await syncGroupRoles(ctx, provider_id);
      return null;
    }),
  ),
];
