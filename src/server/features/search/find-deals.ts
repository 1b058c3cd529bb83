import { sql } from 'kysely';
import type { SearchHit } from '../../../core/features/search/operations.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { quotePath, quotesPath } from '../../../core/quote/paths.ts';
import { statusLabel } from '../../../core/quote/status.ts';
import { containing } from '../../foundation/db/columns.ts';
import {
  closestFirst,
  detailOf,
  isFoundByEveryWord,
  MAX_HITS,
  nameBeginsWith,
  searchText,
} from '../../foundation/db/matching.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { hasOrderNumber, visibleTotal } from '../../quote/handlers/quotes-grid.ts';
import { quoteIsCountered, quoteIsExpired } from '../../quote/record/load-quote.ts';
import { opportunityIsVisible, quoteIsVisible } from '../../quote/record/visibility.ts';

// Unlike a join, this is looked up only for the rows that are given back.
const accountName = sql<string>`(select name from accounts where id = opportunities.account_id)`.as('account_name');

export async function findQuotes(ctx: UserContext, text: string): Promise<SearchHit[]> {
  const visible = ctx.db
    .selectFrom('quotes')
    .innerJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
    .select(['quotes.id', 'number', 'quotes.name', 'quote_type', 'deal_type', 'status_id', 'pre_archive_status_id'])
    .select(['is_coterm', 'currency_code', accountName, visibleTotal(ctx.actor).as('total')])
    .select([
      quoteIsExpired(ctx).as('is_expired'),
      quoteIsCountered(ctx).as('is_countered'),
      sql<boolean>`deal_type = 'R'`.as('is_renewal'),
    ])
    .where(quoteIsVisible(ctx.actor))
    .limit(MAX_HITS);
  const quotes = await closestFirst(
    visible.where('number', 'in', [text, text.toUpperCase()]),
    // With a small limit, the planner may scan the newest quotes in the hope of an early match, which is slow for a
    // rare word.
    visible
      .where(sql<boolean>`(${isFoundByEveryWord('quotes', text)} or ${hasOrderNumber(ctx.actor, containing(text))})`)
      .orderBy('quotes.updated_at', 'desc')
      .limit(10 * MAX_HITS),
  );
  return quotes.map((quote) => ({
    kind: 'quote',
    id: quote.id,
    title: `${quote.number} ${quote.name}`,
    detail: detailOf(quote.account_name, quote.total && formatMoney(quote.total, quote.currency_code)),
    status: statusLabel(quote),
    ...(quote.is_countered && { is_countered: true }),
    link: quotePath(quote),
  }));
}

export async function findOpportunities({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const visible = db
    .selectFrom('opportunities')
    .select(['id', 'name', 'stage', 'region', accountName])
    .where(opportunityIsVisible(actor))
    .orderBy(sql`coalesce(stage ilike 'closed%', false)`)
    .orderBy(searchText('opportunities'))
    .limit(MAX_HITS);
  const opportunities = await closestFirst(
    visible.where(nameBeginsWith('opportunities', text)),
    visible.where(isFoundByEveryWord('opportunities', text)),
  );
  return opportunities.map(({ id, name, account_name, stage, region }) => ({
    kind: 'opportunity',
    id,
    title: name,
    detail: detailOf(account_name, region, stage),
    status: null,
    link: quotesPath(id),
  }));
}

/** A user sees a customer if they can see one of its opportunities. */
export async function findAccounts({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const customerIds = db.selectFrom('opportunities').select('account_id').where(opportunityIsVisible(actor));
  const visible = db
    .selectFrom('accounts')
    .select(['id', 'name', 'region', 'country'])
    .where('id', 'in', customerIds)
    .orderBy(searchText('accounts'))
    .limit(MAX_HITS);
  const accounts = await closestFirst(
    visible.where(nameBeginsWith('accounts', text)),
    visible.where(isFoundByEveryWord('accounts', text)),
  );
  return accounts.map(({ id, name, region, country }) => ({
    kind: 'account',
    id,
    title: name,
    detail: detailOf(country, region),
    status: null,
    link: `${quotesPath()}?q=${encodeURIComponent(name)}`,
  }));
}
