import { sql } from 'kysely';
import { idSchema } from '../../../../core/foundation/api/schemas.ts';
import { groupProvisioned } from '../../../../core/reference/identity/providers/events.ts';
import { record } from '../../../foundation/audit/record.ts';
import { syncGroupRoles } from '../providers/sync-group-roles.ts';
import { type Comparisons, filterCondition } from './filters.ts';
import { patchGroup } from './patch.ts';
import { GROUP_SCHEMA, readAs, ScimError } from './protocol.ts';
import { groupSchema, type ScimGroup } from './resources.ts';
import type { ScimContext, Store, Stored } from './store.ts';

const asId = (value: string): string | null => idSchema.safeParse(value).data ?? null;
const hasName: Comparisons[string] = (value) => sql`lower(name) = lower(${value})`;
const hasMember: Comparisons[string] = (value) =>
  sql`exists (select from provider_group_members where group_id = id and user_id = ${asId(value)})`;

const COMPARISONS: Comparisons = {
  id: (value) => sql`id = ${asId(value)}`,
  displayname: hasName,
  externalid: (value) => sql`external_id = ${value}`,
  members: hasMember,
  'members.value': hasMember,
};

const memberList = sql<{ value: string }[]>`(
  select coalesce(jsonb_agg(jsonb_build_object('value', user_id) order by user_id), '[]')
  from provider_group_members where group_id = id)`;

const memberIds = ({ members }: ScimGroup): string[] => (members ?? []).flatMap(({ value }) => asId(value) ?? []);

function missingFrom(others: string[], ids: string[]): string[] {
  const present = new Set(others);
  return ids.filter((id) => !present.has(id));
}

async function checkName({ db, provider }: ScimContext, { displayName }: ScimGroup, id?: string): Promise<void> {
  const query = db.selectFrom('provider_groups').select('id').where('provider_id', '=', provider.id);
  const namesake = await query.where(hasName(displayName)).executeTakeFirst();
  if (namesake && namesake.id !== id)
    throw new ScimError(409, `The group ${displayName} exists already.`, 'uniqueness');
}

/** Nested groups and users that the provider has not sent are passed over, so that they do not hold up the rest. */
async function addMembers({ db, provider }: ScimContext, groupId: string, userIds: string[]): Promise<void> {
  await sql`
    insert into provider_group_members (group_id, user_id)
    select ${groupId}::uuid, user_id from provider_users
    where provider_id = ${provider.id} and scim_profile is not null and user_id = any(${userIds}::uuid[])`.execute(db);
}

/** The group also goes from what their last sign-in claimed, which would otherwise keep its roles. */
async function removeMembers(
  { db, provider }: ScimContext,
  group: Stored<ScimGroup>,
  userIds: string[],
): Promise<void> {
  await sql`delete from provider_group_members where group_id = ${group.id} and user_id = any(${userIds}::uuid[])`.execute(
    db,
  );
  await sql`
    update provider_users set claimed_groups = array(
      select claimed from unnest(claimed_groups) claimed
      where lower(claimed) not in (lower(${group.displayName}), lower(${group.externalId ?? ''})))
    where provider_id = ${provider.id} and user_id = any(${userIds}::uuid[])`.execute(db);
}

/** Mapped roles follow a group to its new name, unless that name has roles of its own. */
async function renameGroup({ db, provider }: ScimContext, before: Stored<ScimGroup>, after: ScimGroup): Promise<void> {
  const [from, to] = [before.displayName, after.displayName];
  const row = { name: to, external_id: after.externalId ?? null };
  await db.updateTable('provider_groups').set(row).where('id', '=', before.id).execute();
  await sql`
    update group_mappings set group_name = ${to}, version = version + 1
    where provider_id = ${provider.id} and lower(group_name) = lower(${from}) and not exists (
      select from group_mappings where provider_id = ${provider.id} and lower(group_name) = lower(${to}))`.execute(db);
  await sql`
    update provider_users set claimed_groups = array_replace(claimed_groups, ${from}, ${to})
    where provider_id = ${provider.id} and ${from} = any(claimed_groups)`.execute(db);
}

async function finish(
  ctx: ScimContext,
  action: 'added' | 'changed' | 'deleted',
  { displayName }: ScimGroup,
  affected?: string[],
): Promise<void> {
  await record(ctx, groupProvisioned, ctx.provider.id, { name: ctx.provider.name, group: displayName, action });
  await syncGroupRoles(ctx, ctx.provider.id, affected);
}

export const groups: Store<ScimGroup> = {
  name: 'Group',
  schema: GROUP_SCHEMA,
  read: (body) => readAs(groupSchema, body),
  patch: patchGroup,

  async find({ db, provider }, { filter, startIndex, count, excludedAttributes }) {
    const matching = db
      .selectFrom('provider_groups')
      .where('provider_id', '=', provider.id)
      .where(filterCondition(filter, COMPARISONS));
    const { total } = await matching.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow();
    const rows = await matching
      .select(['id', 'name as displayName', 'external_id'])
      .$if(!/\bmembers\b/i.test(excludedAttributes), (query) => query.select(memberList.as('members')))
      .orderBy('name')
      .offset(startIndex - 1)
      .limit(count)
      .execute();
    return {
      total,
      resources: rows.map(({ external_id, ...group }) => ({ ...group, externalId: external_id ?? undefined })),
    };
  },

  async create(ctx, group) {
    await checkName(ctx, group);
    const { id } = await ctx.db
      .insertInto('provider_groups')
      .values({ provider_id: ctx.provider.id, name: group.displayName, external_id: group.externalId })
      .returning('id')
      .executeTakeFirstOrThrow();
    await addMembers(ctx, id, memberIds(group));
    await finish(ctx, 'added', group, memberIds(group));
    return id;
  },

  async replace(ctx, before, after) {
    await checkName(ctx, after, before.id);
    const [had, has] = [memberIds(before), memberIds(after)];
    const [joined, left] = [missingFrom(had, has), missingFrom(has, had)];
    const isRenamed = before.displayName !== after.displayName || before.externalId !== after.externalId;
    if (!isRenamed && joined.length + left.length === 0) return;
    await removeMembers(ctx, before, left);
    await addMembers(ctx, before.id, joined);
    if (isRenamed) await renameGroup(ctx, before, after);
    await finish(ctx, 'changed', after, isRenamed ? undefined : [...joined, ...left]);
  },

  async remove(ctx, group) {
    await removeMembers(ctx, group, memberIds(group));
    await ctx.db.deleteFrom('provider_groups').where('id', '=', group.id).execute();
    await finish(ctx, 'deleted', group, memberIds(group));
  },
};
