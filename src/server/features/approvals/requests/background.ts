import { sql } from 'kysely';
import { type DealBackground, getDealBackground } from '../../../../core/features/approvals/business-case.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { type Context, today } from '../../../foundation/platform/context.ts';
import { loadQuote } from '../../../quote/record/load-quote.ts';
import { loadHoldings } from '../../contracts/get-contracts.ts';

const MAX_HOLDINGS = 5;
const MAX_EARLIER_DEALS = 3;

function loadEarlierDeals(ctx: Context, quote: Quote): Promise<DealBackground['earlier_deals']> {
  return ctx.db
    .selectFrom('quotes')
    .innerJoin('opportunities', 'opportunities.id', 'opportunity_id')
    .select(['net', 'currency_code', sql<string>`issued_discount_pct`.as('discount_pct')])
    .select(sql<string>`(accepted_at at time zone 'UTC')::date`.as('accepted_on'))
    .where('account_id', '=', quote.account_id)
    .where('quotes.id', '<>', quote.id)
    .where('accepted_at', 'is not', null)
    .where('issued_discount_pct', 'is not', null)
    .orderBy('accepted_at', 'desc')
    .limit(MAX_EARLIER_DEALS)
    .execute();
}

/** Anyone who can see a quote can also see its account's contracts, so this reveals nothing more. */
export async function loadBackground(ctx: Context, quote: Quote): Promise<DealBackground> {
  const value = await ctx.db
    .selectFrom('quotes')
    .innerJoin('opportunities', 'opportunities.id', 'opportunity_id')
    .select(['net', 'currency_code', 'issued_annual_value as annual_value', 'close_date'])
    .where('quotes.id', '=', quote.id)
    .executeTakeFirstOrThrow();
  const asked = { account_id: quote.account_id, on: today(ctx), page: 0, page_size: MAX_HOLDINGS };
  const { holdings, count } = await loadHoldings(ctx, asked);
  return { ...value, holdings, holding_count: count, earlier_deals: await loadEarlierDeals(ctx, quote) };
}

export const backgroundHandler = implement(getDealBackground, async (ctx, { quote_id }) =>
  loadBackground(ctx, await loadQuote(ctx, quote_id)),
);
