import { partnerFormFields } from '../../../core/quote/partner-form.ts';
import { capabilitiesOf } from '../../../core/reference/identity/capabilities.ts';
import { mergeRoles } from '../../../core/reference/identity/merge-roles.ts';
import type { Role, RoleEntry } from '../../../core/reference/identity/roles.ts';
import type { Actor, Person } from '../../../core/reference/identity/user.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { loadQuoteForm } from '../forms/load-quote-form.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';
import { loadGrants } from './grants.ts';
import { isApprover } from './is-approver.ts';

function loadDelegators(ctx: Context, userId: string): Promise<Person[]> {
  return ctx.db
    .selectFrom('delegations')
    .innerJoin('users', 'users.id', 'delegations.delegator_id')
    .select(['users.id', 'users.name', 'users.email'])
    .distinct()
    .where('delegate_id', '=', userId)
    .where('starts_on', '<=', today(ctx))
    .where('ends_on', '>=', today(ctx))
    .where('ended_at', 'is', null)
    .where('users.is_disabled', '=', false)
    .orderBy('users.name')
    .orderBy('users.id')
    .execute();
}

/** The user with today's delegations merged in, or null when there is none or they are disabled. */
export async function loadActor(
  ctx: Context,
  userId: string,
  impersonator: Person | null = null,
): Promise<Actor | null> {
  const user = await ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'id_provider', 'partner_account_id'])
    .where('id', '=', userId)
    .where('is_disabled', '=', false)
    .executeTakeFirst();
  if (!user) return null;

  const delegators = await loadDelegators(ctx, userId);
  const holderIds = [userId, ...delegators.map(({ id }) => id)];
  // Only what the delegators hold in their own right, so a delegation is never passed on.
  const rows = await loadGrants(ctx, holderIds);
  const entries = (isOwn: boolean): RoleEntry[] =>
    rows
      .filter((row) => (row.user_id === userId) === isOwn)
      .map(({ grant }) => ({ ...grant, is_deligated_role: false }));
  const roles = mergeRoles(entries(true), entries(false));
  const own: Role[] = [...new Set(entries(true).map(({ value }) => value))];
  const all = roles.map(({ value }) => value);
  const capabilities = capabilitiesOf({
    own,
    all,
    isPartner: user.partner_account_id !== null,
    isInCompanyDomain: user.email.split('@').at(-1) === ctx.env.COMPANY_DOMAIN,
    settings: await loadAppSettings(ctx),
  });
  const is_approver = await isApprover(ctx, holderIds, all);
  const partner_form_fields = user.partner_account_id ? partnerFormFields(await loadQuoteForm(ctx)) : undefined;
  return {
    ...user,
    partner_form_fields,
    roles,
    own_role_ids: own,
    capabilities,
    is_approver,
    delegators,
    impersonator,
  };
}
