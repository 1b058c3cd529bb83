import { sql } from 'kysely';
import { formatMoney } from '../../core/money/format.ts';
import { quotePath, quotesPath } from '../../core/quotes/paths.ts';
import { statusLabel } from '../../core/quotes/status.ts';
import type { SearchHit } from '../../core/search/operations.ts';
import type { UserContext } from '../platform/context.ts';
import { quoteIsExpired } from '../quotes/load-quote.ts';
import { visibleTotal } from '../quotes/quotes-grid.ts';
import { opportunityIsVisible, quoteIsVisible } from '../quotes/visibility.ts';
import { closeness, detailOf, holdsEveryWord, MOST_HITS } from './matching.ts';

export async function findQuotes(ctx: UserContext, text: string): Promise<SearchHit[]> {
  const quotes = await ctx.db
    .selectFrom('quotes')
    .innerJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
    .innerJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .select(['quotes.id', 'number', 'quotes.name', 'quote_type', 'deal_type', 'status_id', 'pre_archive_status_id'])
    .select(['is_coterm', 'currency_code', 'accounts.name as account_name', visibleTotal(ctx.actor).as('total')])
    .select([quoteIsExpired(ctx).as('is_expired'), sql<boolean>`deal_type = 'R'`.as('is_renewal')])
    .where(quoteIsVisible(ctx.actor))
    .where(holdsEveryWord(text, ['quotes.number', 'quotes.name', 'accounts.name']))
    .orderBy(closeness(text, 'quotes.number'))
    .orderBy('quotes.updated_at', 'desc')
    .limit(MOST_HITS)
    .execute();
  return quotes.map((quote) => ({
    kind: 'quote',
    id: quote.id,
    title: `${quote.number} ${quote.name}`,
    detail: detailOf(quote.account_name, formatMoney(quote.total, quote.currency_code)),
    status: statusLabel(quote),
    link: quotePath(quote),
  }));
}

export async function findOpportunities({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const opportunities = await db
    .selectFrom('opportunities')
    .innerJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .select([
      'opportunities.id',
      'opportunities.name',
      'stage',
      'opportunities.region',
      'accounts.name as account_name',
    ])
    .where(opportunityIsVisible(actor))
    .where(holdsEveryWord(text, ['opportunities.name', 'accounts.name']))
    .orderBy(closeness(text, 'opportunities.name'))
    .orderBy(sql`coalesce(stage ilike 'closed%', false)`)
    .orderBy('opportunities.name')
    .limit(MOST_HITS)
    .execute();
  return opportunities.map(({ id, name, account_name, stage, region }) => ({
    kind: 'opportunity',
    id,
    title: name,
    detail: detailOf(account_name, region, stage),
    status: null,
    link: quotesPath(id),
  }));
}

/** A customer is visible through an opportunity that is. */
export async function findAccounts({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const visible = db.selectFrom('opportunities').select('account_id').where(opportunityIsVisible(actor));
  const accounts = await db
    .selectFrom('accounts')
    .select(['id', 'name', 'region', 'country'])
    .where('id', 'in', visible)
    .where(holdsEveryWord(text, ['name']))
    .orderBy(closeness(text, 'name'))
    .orderBy('name')
    .limit(MOST_HITS)
    .execute();
  return accounts.map(({ id, name, region, country }) => ({
    kind: 'account',
    id,
    title: name,
    detail: detailOf(country, region),
    status: null,
    link: `${quotesPath()}?q=${encodeURIComponent(name)}`,
  }));
}
