import { sql } from 'kysely';
import { getOpportunity, searchOpportunities } from '../../../../core/features/crm/operations.ts';
import { opportunityFor } from '../../../../core/quote/redact.ts';
import { isFoundByEveryWord } from '../../../foundation/db/matching.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { opportunityIsVisible } from '../../../quote/record/visibility.ts';
import { loadOpportunity, refreshOpportunity } from './load-opportunity.ts';

const MAX_FOUND = 25;

const searchOpportunitiesHandler = implement(searchOpportunities, (ctx, { text, account_id }) => {
  let query = ctx.db
    .selectFrom('opportunities')
    .innerJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .select(['opportunities.id', 'opportunities.name', 'opportunities.region', 'accounts.name as account_name'])
    .select(['stage', 'close_date', 'account_id', 'partner_account_id', 'distributor_account_id', 'synced_at'])
    .where(opportunityIsVisible(ctx.actor));
  if (account_id) query = query.where('account_id', '=', account_id);
  if (text.trim()) query = query.where(isFoundByEveryWord('opportunities', text));
  return query
    .orderBy(sql`coalesce(stage like 'Closed%', false)`)
    .orderBy('opportunities.name')
    .limit(MAX_FOUND)
    .execute();
});

const getOpportunityHandler = implement(getOpportunity, async (ctx, { id, refresh }) =>
  opportunityFor(ctx.actor, await (refresh ? refreshOpportunity : loadOpportunity)(ctx, id)),
);

export const searchHandlers = [searchOpportunitiesHandler, getOpportunityHandler];
