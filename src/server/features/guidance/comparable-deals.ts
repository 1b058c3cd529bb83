import { type RawBuilder, sql } from 'kysely';
import { type DealProfile, dealProfile, SIZE_BANDS } from '../../../core/features/guidance/deal-profile.ts';
import {
  type ComparableDeals,
  getComparableDeals,
  MAX_COMPARED_DEALS,
} from '../../../core/features/guidance/operations.ts';
import { addMonths } from '../../../core/foundation/time/dates.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { isDraft } from '../../../core/quote/status.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today, type UserContext } from '../../foundation/platform/context.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import { usdRate } from '../../reference/costs/usd-rate.ts';

const MONTHS_COMPARED = 24;
const MIN_DEALS = 5;
/** With fewer than these, a range would tell too much about deals that the reader may not see. */
const MIN_HIDDEN = { deals: 10, accounts: 3 };

interface Match extends Pick<ComparableDeals, 'family' | 'channel' | 'region'> {
  size: number | null;
}

interface Spread {
  deals: number;
  accounts: number;
  is_visible: boolean | null;
  low_pct: string;
  high_pct: string;
  coarse_low_pct: string;
  coarse_high_pct: string;
}

async function profileOf(ctx: UserContext, quote: Quote): Promise<DealProfile> {
  if (!isDraft(quote.status_id)) {
    return ctx.db
      .selectFrom('quotes')
      .select(['issued_family', 'issued_size', 'issued_region'])
      .where('id', '=', quote.id)
      .executeTakeFirstOrThrow();
  }
  const content = await loadContent(ctx, quote);
  const result = priceQuote(toPricingInput(content));
  return dealProfile({ ...content, result }, quote.region, await usdRate(ctx, quote.fields.currency_code));
}

/** From the closest match to the widest. */
function matchesFor(
  { issued_family: family, issued_size: size, issued_region: region }: DealProfile,
  quote: Quote,
): Match[] {
  if (family === null) return [];
  const anyRegion = { family, size, channel: quote.fields.sales_channel, region: null };
  const anyChannel = { ...anyRegion, channel: null };
  return [...(region === null ? [] : [{ ...anyRegion, region }]), anyRegion, anyChannel, { ...anyChannel, size: null }];
}

const equals = (column: string, value: string | number | null): RawBuilder<boolean> =>
  value === null ? sql`true` : sql`${sql.ref(column)} = ${value}`;

/** An opportunity has at most one accepted quote, so it counts once. */
async function spreadOf(ctx: UserContext, quote: Quote, match: Match): Promise<Spread | undefined> {
  const { rows } = await sql<Spread>`
    select deals, accounts, is_visible, low_pct, high_pct,
      floor(low_pct) as coarse_low_pct, ceil(high_pct) as coarse_high_pct
    from (
      select count(*)::int as deals, count(distinct account_id)::int as accounts, bool_and(is_visible) as is_visible,
        percentile_disc(0.25) within group (order by issued_discount_pct) as low_pct,
        percentile_disc(0.75) within group (order by issued_discount_pct) as high_pct
      from (
        select issued_discount_pct, ${quoteIsVisible(ctx.actor)} as is_visible,
          (select account_id from opportunities where id = quotes.opportunity_id)
        from quotes
        where issued_family = ${match.family} and ${equals('issued_size', match.size)}
          and ${equals('sales_channel', match.channel)} and ${equals('issued_region', match.region)}
          and accepted_at >= ${addMonths(today(ctx), -MONTHS_COMPARED)} and opportunity_id <> ${quote.opportunity_id}
        order by accepted_at desc limit ${MAX_COMPARED_DEALS}
      ) newest
    ) spread`.execute(ctx.db);
  return rows[0];
}

function rangeOf(spread: Spread): Pick<ComparableDeals, 'low_pct' | 'high_pct' | 'count'> | undefined {
  const { deals, accounts, is_visible, low_pct, high_pct } = spread;
  if (is_visible) return deals >= MIN_DEALS ? { low_pct, high_pct, count: deals } : undefined;
  if (deals < MIN_HIDDEN.deals || accounts < MIN_HIDDEN.accounts) return undefined;
  return { low_pct: spread.coarse_low_pct, high_pct: spread.coarse_high_pct, count: null };
}

export const comparableDealsHandler = implement(getComparableDeals, async (ctx, { quote_id }) => {
  const quote = await loadQuote(ctx, quote_id);
  for (const match of matchesFor(await profileOf(ctx, quote), quote)) {
    const spread = await spreadOf(ctx, quote, match);
    const range = spread && rangeOf(spread);
    if (range) return { deals: { ...range, ...match, size: SIZE_BANDS[match.size ?? -1]?.label ?? null } };
  }
  return { deals: null };
});
