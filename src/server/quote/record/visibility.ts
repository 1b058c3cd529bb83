import { type RawBuilder, sql } from 'kysely';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { assignedValues } from '../../../core/reference/identity/roles.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { isOpenToPartners, isSoldThrough } from './sold-through.ts';

/**
 * The ids of the opportunities that a user sees through their team or an account. Passing them as an array makes the
 * database fetch only those, however many others there are.
 */
function ownOpportunities(actor: Actor): RawBuilder<unknown> {
  const accounts = sql`any(${assignedValues(actor.roles, 'ACCOUNT')}::text[])`;
  return sql`array(select opportunity_id from opportunity_team where user_id = ${actor.id}
    union all select id from opportunities
      where account_id = ${accounts} or partner_account_id = ${accounts} or distributor_account_id = ${accounts}
    union all select id from opportunities where account_id = any(array(
      select account_id from global_account_members
      join global_accounts on global_accounts.id = global_account_id where manager_id = ${actor.id})))`;
}

/** A condition on the table `opportunities`. */
export function opportunityIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (actor.partner_account_id !== null) {
    return sql`(opportunities.partner_account_id = ${actor.partner_account_id}
      or opportunities.distributor_account_id = ${actor.partner_account_id})`;
  }
  if (can(actor, 'see_all_quotes')) return sql`true`;
  const regions = assignedValues(actor.roles, 'REGION');
  const isOwn = sql<boolean>`opportunities.id = any(${ownOpportunities(actor)})`;
  return regions.length === 0 ? isOwn : sql`(opportunities.region = any(${regions}::text[]) or ${isOwn})`;
}

/** The one test of who sees a quote: a condition on the table `quotes`, for every query that reads them for a user. */
export function quoteIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (can(actor, 'see_all_quotes')) return sql`true`;
  if (actor.partner_account_id !== null) {
    return sql`exists (select from opportunities where opportunities.id = quotes.opportunity_id
      and ${isSoldThrough(actor.partner_account_id, sql`quotes.fields`)} and ${isOpenToPartners()})`;
  }
  const askedUsers = [actor.id, ...actor.delegators.map(({ id }) => id)];
  const asked = sql`select quote_id from quote_viewers where user_id = any(${askedUsers}::uuid[])`;
  const byOpportunity = sql`quotes.opportunity_id = any(${ownOpportunities(actor)})`;
  const regions = assignedValues(actor.roles, 'REGION');
  if (regions.length === 0) {
    return sql`(quotes.id = any(array(select id from quotes where owner_id = ${actor.id} union all ${asked}))
      or ${byOpportunity})`;
  }
  // A region holds so many quotes that testing each row in turn fills a page sooner than collecting their ids would.
  return sql`(quotes.owner_id = ${actor.id}
    or coalesce((select region from opportunities where id = quotes.opportunity_id) = any(${regions}::text[]), false)
    or exists (${asked} and quote_id = quotes.id)
    or ${byOpportunity})`;
}
