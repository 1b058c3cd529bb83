import { type SelectQueryBuilder, sql } from 'kysely';
import { idSchema, MAX_NAME_LENGTH } from '../../../../core/foundation/api/schemas.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { userProvisioned } from '../../../../core/reference/identity/providers/events.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Database } from '../../../foundation/db/schema.ts';
import { addressIn, addUser, findUserByEmail, isOutOfReach } from '../providers/provider-users.ts';
import { syncGroupRoles } from '../providers/sync-group-roles.ts';
import { endSessionsOf } from '../sessions.ts';
import type { UserRow } from '../sign-in-tokens.ts';
import { setDisabled } from '../user-access.ts';
import { type Comparisons, filterCondition } from './filters.ts';
import { patchUser } from './patch.ts';
import { readAs, ScimError, USER_SCHEMA } from './protocol.ts';
import { type Profile, type ScimUser, userSchema } from './resources.ts';
import type { ScimContext, Store } from './store.ts';

const hasEmailWith =
  (part: string): Comparisons[string] =>
  (value) =>
    sql`exists (select from jsonb_path_query(scim_profile, '$.emails[*]') email where lower(email ->> ${part}) = lower(${value}))`;

const hasUserName: Comparisons[string] = (value) => sql`lower(scim_profile ->> 'userName') = lower(${value})`;

const COMPARISONS: Comparisons = {
  id: (value) => sql`user_id = ${idSchema.safeParse(value).data ?? null}`,
  username: hasUserName,
  externalid: (value) => sql`scim_profile ->> 'externalId' = ${value}`,
  'emails.value': hasEmailWith('value'),
  'emails.type': hasEmailWith('type'),
};

/** Entra ID may update the parts of a name and leave the formatted one as it was, so the parts come first. */
function nameOf({ displayName, name }: Profile): string | undefined {
  const parts = [name?.givenName, name?.familyName].filter(Boolean).join(' ');
  return (displayName || parts || name?.formatted)?.slice(0, MAX_NAME_LENGTH);
}

function addressOf({ provider }: ScimContext, { emails, userName }: Profile): string | undefined {
  const ranked = (emails ?? []).toSorted(
    (left, right) => Number(right.primary ?? false) - Number(left.primary ?? false),
  );
  return addressIn(provider, [...ranked.map(({ value }) => value), userName]);
}

function outsideDomains({ provider }: ScimContext): ScimError {
  return new ScimError(
    400,
    `The user needs an email address or a userName at ${listOf(provider.domains)}.`,
    'invalidValue',
  );
}

function loadUser({ db }: ScimContext, id: string): Promise<UserRow> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

async function newAddress(ctx: ScimContext, user: UserRow, profile: Profile): Promise<string> {
  const email = addressOf(ctx, profile);
  if (!email) throw outsideDomains(ctx);
  if (email !== user.email && (await findUserByEmail(ctx, email))) {
    throw new ScimError(409, `Another user has the address ${email}.`, 'uniqueness');
  }
  return email;
}

async function updateUser(
  ctx: ScimContext,
  user: UserRow,
  { active = !user.is_disabled, ...profile }: ScimUser,
): Promise<void> {
  // Providers often mangle the address of someone who has left. That must never hold up their deactivation.
  const email = active ? await newAddress(ctx, user, profile) : user.email;
  const name = nameOf(profile) ?? user.name;
  const changes = [
    name !== user.name && `changed the name to ${name}`,
    email !== user.email && `changed the address to ${email}`,
    active === user.is_disabled && (active ? 'reactivated the user' : 'deactivated the user'),
  ].filter((change) => change !== false);
  if (changes.length === 0) return;
  if (await isOutOfReach(ctx, ctx.provider, user.id)) {
    throw new ScimError(403, `${user.email} is a root admin, and this provider is not set up for root admins.`);
  }
  await record(ctx, userProvisioned, user.id, { provider: ctx.provider.name, changes });
  const google_subject = email === user.email ? user.google_subject : null;
  const row = { name, email, google_subject, version: user.version + 1 };
  await ctx.db.updateTable('users').set(row).where('id', '=', user.id).execute();
  // Links that were mailed to the old address must stop working.
  if (email !== user.email) await endSessionsOf(ctx, user.id);
  await setDisabled(ctx, user, !active);
}

function provisioned({ db, provider }: ScimContext): SelectQueryBuilder<Database, 'provider_users', object> {
  return db.selectFrom('provider_users').where('provider_id', '=', provider.id).where('scim_profile', 'is not', null);
}

async function save(ctx: ScimContext, user: UserRow, sent: ScimUser): Promise<void> {
  const { active: _active, ...profile } = sent;
  const namesake = provisioned(ctx).select('user_id').where(hasUserName(sent.userName)).where('user_id', '<>', user.id);
  if (await namesake.executeTakeFirst()) throw new ScimError(409, `${sent.userName} exists already.`, 'uniqueness');
  await updateUser(ctx, user, sent);
  const scim_profile = json<Profile>(profile);
  await ctx.db
    .insertInto('provider_users')
    .values({ provider_id: ctx.provider.id, user_id: user.id, scim_profile })
    .onConflict((conflict) => conflict.columns(['provider_id', 'user_id']).doUpdateSet({ scim_profile }))
    .execute();
}

export const users: Store<ScimUser> = {
  name: 'User',
  schema: USER_SCHEMA,
  read: (body) => readAs(userSchema, body),
  patch: patchUser,

  async find(ctx, { filter, startIndex, count }) {
    const matching = provisioned(ctx).where(filterCondition(filter, COMPARISONS));
    const { total } = await matching.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow();
    const rows = await matching
      .innerJoin('users', 'users.id', 'user_id')
      .select(['id', 'is_disabled', sql<Profile>`scim_profile`.as('profile')])
      .orderBy('created_at')
      .orderBy('id')
      .offset(startIndex - 1)
      .limit(count)
      .execute();
    return { total, resources: rows.map(({ id, profile, is_disabled }) => ({ id, ...profile, active: !is_disabled })) };
  },

  /** Someone who is a user already keeps their account, with its roles and quotes. */
  async create(ctx, sent) {
    const email = addressOf(ctx, sent);
    if (!email) throw outsideDomains(ctx);
    const user =
      (await findUserByEmail(ctx, email)) ?? (await addUser(ctx, ctx.provider, email, nameOf(sent) ?? email));
    if (await provisioned(ctx).select('user_id').where('user_id', '=', user.id).executeTakeFirst()) {
      throw new ScimError(409, `${email} exists already.`, 'uniqueness');
    }
    await save(ctx, user, { ...sent, active: sent.active ?? true });
    return user.id;
  },

  replace: async (ctx, { id }, after) => save(ctx, await loadUser(ctx, id), after),

  /** A user is never deleted, since quotes and approvals name them. They are disabled, and SCIM no longer shows them. */
  async remove(ctx, { id, ...user }) {
    const { db, provider } = ctx;
    await updateUser(ctx, await loadUser(ctx, id), { ...user, active: false });
    const groups = db.selectFrom('provider_groups').select('id').where('provider_id', '=', provider.id);
    await db.deleteFrom('provider_group_members').where('user_id', '=', id).where('group_id', 'in', groups).execute();
    await db
      .updateTable('provider_users')
      .set({ scim_profile: null, claimed_groups: [] })
      .where('provider_id', '=', provider.id)
      .where('user_id', '=', id)
      .execute();
    await syncGroupRoles(ctx, provider.id, [id]);
  },
};
