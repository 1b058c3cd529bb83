import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { type ContractChange, termsKeptBy } from '../../../core/quote/changes/contract-change.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { Parties } from '../../../core/quote/parties.ts';
import type { PriceBasis } from '../../../core/quote/price-basis.ts';
import { promotionsAfterEdit, withPromotions } from '../../../core/quote/promotions/line-promotions.ts';
import { type Quote, type QuoteContent } from '../../../core/quote/quote.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPricedProducts } from '../../reference/catalog/priced-products.ts';
import { channelPricing } from '../../reference/channel/channel-rates.ts';
import { runningPromotions } from '../../reference/promotions/running-promotions.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';

export interface PricedParties extends Parties, Pick<Quote, 'fields' | 'region'> {
  /** A new quote needs none, since its fields have only just come from there. */
  opportunity_id?: string;
}

export function skusOf(lines: readonly Pick<QuoteLine, 'sku'>[]): string[] {
  return [...new Set(lines.map(({ sku }) => sku))];
}

/** The quote's fields with the partner type and the registration that the CRM has now, which no seller can decline. */
export async function withPartnerStanding(
  ctx: Context,
  { opportunity_id, fields }: PricedParties,
): Promise<QuoteFields> {
  if (!opportunity_id || fields.sales_channel === 'DIRECT') return fields;
  const standing = await ctx.db
    .selectFrom('opportunities')
    .select([
      sql<string | null>`fields -> 'partner_type'`.as('partner_type'),
      sql<boolean | null>`fields -> 'opportunity_is_registered_deal'`.as('opportunity_is_registered_deal'),
    ])
    .where('id', '=', opportunity_id)
    .executeTakeFirst();
  return { ...fields, ...standing };
}

/** Today's catalog prices and policy rates for a deal. An unknown SKU is left out, and a missing price is absent. */
export async function currentBasis(ctx: Context, deal: PricedParties, skus: readonly string[]): Promise<PriceBasis> {
  const settings = await loadAppSettings(ctx);
  const priced = await loadPricedProducts(ctx, skus, deal.fields.currency_code);
  const fields = await withPartnerStanding(ctx, deal);
  const { channel, negotiated, products } = await channelPricing(ctx, { ...deal, fields }, priced);
  const promotions = await runningPromotions(ctx, deal);
  return {
    rates: {
      price_adjustment: settings.price_adjustment,
      proration: settings.proration,
      uplift_pct: settings.yearly_uplift_pct,
      m_s_percentage: settings.support_pct,
      channel,
      negotiated,
      ...(promotions.length > 0 && { promotions }),
    },
    products,
  };
}

/** Like `currentBasis`, but refuses a SKU that cannot be priced. */
export async function completeBasis(ctx: Context, deal: PricedParties, skus: readonly string[]): Promise<PriceBasis> {
  const basis = await currentBasis(ctx, deal, skus);
  const found = new Set(basis.products.map(({ sku }) => sku));
  const unknown = skus.filter((sku) => !found.has(sku));
  if (unknown.length > 0)
    throw new AppError('VALIDATION', `The catalog has no SKU ${listOf(unknown.slice(0, 10), 'or')}.`);
  const unpriced = basis.products.filter((product) => !product.percent_of_parent && product.list_price === undefined);
  if (unpriced.length > 0) {
    const names = listOf(
      unpriced.slice(0, 10).map(({ sku }) => sku),
      'or',
    );
    throw new AppError(
      'REFUSED',
      `There is no ${deal.fields.currency_code} price for ${names}. Remove it, or ask a catalog admin for one.`,
    );
  }
  return basis;
}

/** The kept basis, with today's prices for SKUs that are new to the quote and without those that have left it. */
export async function fitBasis(
  ctx: Context,
  deal: PricedParties,
  kept: PriceBasis,
  skus: readonly string[],
): Promise<PriceBasis> {
  const wanted = new Set(skus);
  const products = kept.products.filter(({ sku }) => wanted.delete(sku));
  if (wanted.size > 0) products.push(...(await completeBasis(ctx, deal, [...wanted])).products);
  return wanted.size === 0 && products.length === kept.products.length ? kept : { ...kept, products };
}

/** The basis of a quote that makes this change. Whatever today's rates are, a change keeps its contract's. */
export function withChange(basis: PriceBasis, change: ContractChange | undefined): PriceBasis {
  if (!change || basis.change === change) return basis;
  const { proration, uplift_pct, m_s_percentage } = termsKeptBy(change) ?? basis.rates;
  return { ...basis, rates: { ...basis.rates, proration, uplift_pct, m_s_percentage }, change };
}

/** The basis with the promotions that a draft has once it gains lines, or changes a field that promotions test. */
export async function fitPromotions(
  ctx: Context,
  deal: PricedParties,
  before: QuoteContent,
  basis: PriceBasis,
): Promise<PriceBasis> {
  const changesCode = (before.fields.promotion_code ?? '') !== (deal.fields.promotion_code ?? '');
  const promotions = promotionsAfterEdit(before, await runningPromotions(ctx, deal), changesCode);
  return isDeepStrictEqual(promotions, basis.rates.promotions ?? []) ? basis : withPromotions(basis, promotions);
}
