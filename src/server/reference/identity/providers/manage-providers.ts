import {
  AppError,
  changedSinceLoaded,
  invalidField,
  messageOf,
  notFound,
} from '../../../../core/foundation/api/errors.ts';
import {
  providerAdded,
  providerDeleted,
  providerEdited,
  scimTokenCreated,
  scimTokenRevoked,
} from '../../../../core/reference/identity/providers/events.ts';
import {
  checkSignInProvider,
  createScimToken,
  createSignInProvider,
  deleteSignInProvider,
  listSignInProviders,
  type ProviderFields,
  revokeScimToken,
  SCIM_PATH,
  updateSignInProvider,
} from '../../../../core/reference/identity/providers/provider-operations.ts';
import {
  COMPANY_SIGN_IN_PATH,
  listSignInOptions,
} from '../../../../core/reference/identity/providers/sign-in-options.ts';
import { record } from '../../../foundation/audit/record.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { type Context, inTransaction, type UserContext } from '../../../foundation/platform/context.ts';
import { newToken, seal, sha256 } from '../../../foundation/platform/secrets.ts';
import { lockUsers } from '../user-guards.ts';
import { connectToProvider, serverUrl } from './provider-client.ts';
import { checkProvider, requireRightToManage } from './provider-rules.ts';
import type { Provider } from './tables.ts';
import { tellUserAdmins, widensTrust } from './tell-user-admins.ts';

const FIELD_NAMES: Record<keyof ProviderFields, string> = {
  name: 'the name',
  issuer: 'the issuer',
  client_id: 'the client ID',
  scopes: 'the scopes',
  groups_claim: 'the groups claim',
  domains: 'the domains',
  is_enabled: '"Turned on"',
  is_required: '"Required"',
  creates_users: '"Add users"',
  admits_root_admins: '"Root admins may use it"',
};

function describeChanges(before: ProviderFields, after: ProviderFields): string[] {
  const inWords = (value: string | string[] | boolean): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : [value].flat().join(', ');
  return (Object.keys(FIELD_NAMES) as (keyof ProviderFields)[])
    .filter((field) => inWords(before[field]) !== inWords(after[field]))
    .map((field) => `${FIELD_NAMES[field]} to ${inWords(after[field])}`);
}

export function loadProvider(ctx: Context, id: string): Promise<Provider> {
  const query = ctx.db.selectFrom('sign_in_providers').selectAll().where('id', '=', id);
  return query.executeTakeFirstOrThrow(() => notFound('provider'));
}

function changeProvider<Result>(
  ctx: UserContext,
  id: string,
  change: (ctx: UserContext, provider: Provider) => Promise<Result>,
): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    await lockUsers(ctx);
    const provider = await loadProvider(ctx, id);
    requireRightToManage(ctx, provider);
    return change(ctx, provider);
  });
}

async function store(ctx: Context, id: string, changes: Partial<Provider>): Promise<void> {
  await ctx.db.updateTable('sign_in_providers').set(changes).where('id', '=', id).execute();
}

export function addProvider(ctx: Context, input: ProviderFields & { client_secret: string }): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockUsers(ctx);
    await checkProvider(ctx, input);
    const { id, name, issuer, domains } = await ctx.db
      .insertInto('sign_in_providers')
      .values({ ...input, client_secret: seal(ctx.env, input.client_secret) })
      .returningAll()
      .executeTakeFirstOrThrow();
    await record(ctx, providerAdded, id, { name, issuer, domains });
    return { id };
  });
}

export const providerHandlers = [
  implement(listSignInOptions, (ctx) =>
    ctx.db
      .selectFrom('sign_in_providers')
      .select(['id', 'name'])
      .where('is_enabled', '=', true)
      .orderBy('name')
      .execute(),
  ),

  implement(listSignInProviders, async (ctx) => {
    const providers = await ctx.db.selectFrom('sign_in_providers').selectAll().orderBy('name').execute();
    return {
      providers: providers.map((provider) => ({ ...provider, has_scim_token: provider.scim_token_hash !== null })),
      redirect_url: serverUrl(ctx.env) + COMPANY_SIGN_IN_PATH,
      scim_url: serverUrl(ctx.env) + SCIM_PATH,
    };
  }),

  implement(createSignInProvider, (ctx, input) =>
    inTransaction(ctx, async (ctx) => {
      const added = await addProvider(ctx, input);
      await tellUserAdmins(ctx, input, 'added');
      return added;
    }),
  ),

  implement(updateSignInProvider, (ctx, { id, version, client_secret, ...fields }) =>
    changeProvider(ctx, id, async (ctx, before) => {
      if (before.version !== version) throw changedSinceLoaded('This provider');
      const isNewClient = fields.issuer !== before.issuer || fields.client_id !== before.client_id;
      // The stored secret must never be sent to another address.
      if (isNewClient && !client_secret)
        throw invalidField('client_secret', 'A new issuer or client needs its secret.');
      const after = { ...fields, last_sign_in_at: isNewClient ? null : before.last_sign_in_at, version: version + 1 };
      await checkProvider(ctx, { ...after, id });
      await store(ctx, id, { ...after, client_secret: client_secret && seal(ctx.env, client_secret) });
      // Another client knows the same people by other ids.
      if (isNewClient)
        await ctx.db.updateTable('provider_users').set({ subject: null }).where('provider_id', '=', id).execute();
      const changes = [...describeChanges(before, fields), ...(client_secret ? ['the client secret'] : [])];
      if (changes.length > 0) await record(ctx, providerEdited, id, { name: before.name, changes });
      if (widensTrust(before, fields)) await tellUserAdmins(ctx, fields, 'changed');
      return null;
    }),
  ),

  implement(checkSignInProvider, async (ctx, { id }) => {
    const provider = await loadProvider(ctx, id);
    await connectToProvider(ctx.env, provider).catch((error: unknown) => {
      throw new AppError(
        'REFUSED',
        `${provider.issuer} gave no usable discovery document (${messageOf(error)}). Check the issuer, and that this server can reach it.`,
      );
    });
    return null;
  }),

  implement(deleteSignInProvider, (ctx, { id }) =>
    changeProvider(ctx, id, async (ctx, { name }) => {
      await ctx.db.deleteFrom('sign_in_providers').where('id', '=', id).execute();
      await record(ctx, providerDeleted, id, { name });
      return null;
    }),
  ),

  implement(createScimToken, (ctx, { id }) =>
    changeProvider(ctx, id, async (ctx, provider) => {
      const token = `headroom_scim_${newToken()}`;
      await store(ctx, id, { scim_token_hash: sha256(token), scim_used_at: null });
      await record(ctx, scimTokenCreated, id, { name: provider.name });
      await tellUserAdmins(ctx, provider, 'made a provisioning token for');
      return { token };
    }),
  ),

  implement(revokeScimToken, (ctx, { id }) =>
    changeProvider(ctx, id, async (ctx, { name, scim_token_hash }) => {
      await store(ctx, id, { scim_token_hash: null, scim_used_at: null });
      if (scim_token_hash) await record(ctx, scimTokenRevoked, id, { name });
      return null;
    }),
  ),
];
