import { type RawBuilder, sql } from 'kysely';
import { can } from '../../core/identity/capabilities.ts';
import { assignedValues } from '../../core/identity/roles.ts';
import type { Actor } from '../../core/identity/user.ts';

/** A condition on the table `opportunities`. */
export function opportunityIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (actor.partner_account_id !== null) {
    return sql`(opportunities.partner_account_id = ${actor.partner_account_id}
      or opportunities.distributor_account_id = ${actor.partner_account_id})`;
  }
  if (can(actor, 'see_all_quotes')) return sql`true`;
  const accounts = assignedValues(actor.roles, 'ACCOUNT');
  return sql`(opportunities.region = any(${assignedValues(actor.roles, 'REGION')}::text[])
    or array[opportunities.account_id, opportunities.partner_account_id, opportunities.distributor_account_id] && ${accounts}::text[]
    or opportunities.id in (select opportunity_id from opportunity_team where user_id = ${actor.id})
    or opportunities.account_id in (
      select account_id from global_account_members
      join global_accounts on global_accounts.id = global_account_id where manager_id = ${actor.id}))`;
}

/** The one test of who sees a quote: a condition on the table `quotes`, for every query that reads them for a user. */
export function quoteIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (can(actor, 'see_all_quotes')) return sql`true`;
  const byOpportunity = sql<boolean>`exists (
    select from opportunities where opportunities.id = quotes.opportunity_id and ${opportunityIsVisible(actor)})`;
  if (actor.partner_account_id !== null) return byOpportunity;
  const askedUsers = [actor.id, ...actor.delegators.map(({ id }) => id)];
  return sql`(quotes.owner_id = ${actor.id}
    or quotes.id in (select quote_id from quote_viewers where user_id = any(${askedUsers}::uuid[]))
    or ${byOpportunity})`;
}
