import { type RawBuilder, sql } from 'kysely';
import { can } from '../../core/identity/capabilities.ts';
import { assignedValues } from '../../core/identity/roles.ts';
import type { Actor } from '../../core/identity/user.ts';
import { isSoldThrough } from './sold-through.ts';

const regionsOf = (actor: Actor): string[] => assignedValues(actor.roles, 'REGION');

/**
 * Whoever has a region sees so much that a list finds its page soonest by testing row after row. Anyone else sees a
 * small share, and an array makes the database fetch just those rows, however many others there are.
 */
function isAmong(actor: Actor, column: string, ids: RawBuilder<unknown>): RawBuilder<boolean> {
  return regionsOf(actor).length > 0
    ? sql`${sql.ref(column)} in (${ids})`
    : sql`${sql.ref(column)} = any(array(${ids}))`;
}

/** The ids of the opportunities that are a user's by their team or by an account. */
function ownOpportunities(actor: Actor): RawBuilder<unknown> {
  const accounts = sql`any(${assignedValues(actor.roles, 'ACCOUNT')}::text[])`;
  return sql`select opportunity_id from opportunity_team where user_id = ${actor.id}
    union all select id from opportunities
      where account_id = ${accounts} or partner_account_id = ${accounts} or distributor_account_id = ${accounts}
    union all select id from opportunities where account_id = any(array(
      select account_id from global_account_members
      join global_accounts on global_accounts.id = global_account_id where manager_id = ${actor.id}))`;
}

function isInRegion(actor: Actor): RawBuilder<boolean> {
  return regionsOf(actor).length > 0 ? sql`opportunities.region = any(${regionsOf(actor)}::text[])` : sql`false`;
}

function hasOpportunity(condition: RawBuilder<boolean>): RawBuilder<boolean> {
  return sql`exists (select from opportunities where opportunities.id = quotes.opportunity_id and ${condition})`;
}

/** A condition on the table `opportunities`. */
export function opportunityIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (actor.partner_account_id !== null) {
    return sql`(opportunities.partner_account_id = ${actor.partner_account_id}
      or opportunities.distributor_account_id = ${actor.partner_account_id})`;
  }
  if (can(actor, 'see_all_quotes')) return sql`true`;
  return sql`(${isInRegion(actor)} or ${isAmong(actor, 'opportunities.id', ownOpportunities(actor))})`;
}

/** The one test of who sees a quote: a condition on the table `quotes`, for every query that reads them for a user. */
export function quoteIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_quotes')) return sql`false`;
  if (can(actor, 'see_all_quotes')) return sql`true`;
  if (actor.partner_account_id !== null)
    return hasOpportunity(isSoldThrough(actor.partner_account_id, sql`quotes.fields`));
  const askedUsers = [actor.id, ...actor.delegators.map(({ id }) => id)];
  const ownQuotes = sql`select id from quotes where owner_id = ${actor.id}
    union all select quote_id from quote_viewers where user_id = any(${askedUsers}::uuid[])`;
  return sql`(${regionsOf(actor).length > 0 ? hasOpportunity(isInRegion(actor)) : sql`false`}
    or ${isAmong(actor, 'quotes.id', ownQuotes)}
    or ${isAmong(actor, 'quotes.opportunity_id', ownOpportunities(actor))})`;
}
