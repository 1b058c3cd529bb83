import { sql } from 'kysely';
import { getOpportunity, searchAccounts, searchOpportunities } from '../../core/crm/operations.ts';
import { can } from '../../core/identity/capabilities.ts';
import { containing } from '../db/columns.ts';
import { implement } from '../http/handler.ts';
import { opportunityIsVisible } from '../quotes/visibility.ts';
import { loadOpportunity, refreshOpportunity } from './load-opportunity.ts';

const MOST_FOUND = 25;

const searchOpportunitiesHandler = implement(searchOpportunities, (ctx, { text, account_id }) => {
  let query = ctx.db
    .selectFrom('opportunities')
    .innerJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .select(['opportunities.id', 'opportunities.name', 'opportunities.region', 'accounts.name as account_name'])
    .select(['stage', 'close_date', 'account_id', 'partner_account_id', 'distributor_account_id', 'synced_at'])
    .where(opportunityIsVisible(ctx.actor));
  if (account_id) query = query.where('account_id', '=', account_id);
  for (const word of text.split(/\s+/).filter(Boolean)) {
    query = query.where(sql`opportunities.name || ' ' || accounts.name`, 'ilike', containing(word));
  }
  return query
    .orderBy(sql`coalesce(stage like 'Closed%', false)`)
    .orderBy('opportunities.name')
    .limit(MOST_FOUND)
    .execute();
});

const getOpportunityHandler = implement(getOpportunity, (ctx, { id, refresh }) =>
  refresh ? refreshOpportunity(ctx, id) : loadOpportunity(ctx, id),
);

const searchAccountsHandler = implement(searchAccounts, (ctx, { text, kinds, ids }) => {
  let query = ctx.db.selectFrom('accounts').selectAll().where('name', 'ilike', containing(text)).orderBy('name');
  if (kinds) query = query.where('kind', 'in', kinds);
  if (!can(ctx.actor, 'see_all_quotes') && !can(ctx.actor, 'manage_users')) {
    query = query.where(sql<boolean>`accounts.id in (
      select unnest(array[account_id, partner_account_id, distributor_account_id])
      from opportunities where ${opportunityIsVisible(ctx.actor)})`);
  }
  return (ids ? query.where(sql<boolean>`id = any(${ids}::text[])`) : query.limit(MOST_FOUND)).execute();
});

export const searchHandlers = [searchOpportunitiesHandler, getOpportunityHandler, searchAccountsHandler];
