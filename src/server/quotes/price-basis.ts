import { AppError } from '../../core/api/errors.ts';
import type { QuoteLine } from '../../core/quotes/line.ts';
import type { PriceBasis } from '../../core/quotes/price-basis.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { listOf } from '../../core/text/words.ts';
import { loadPricedProducts } from '../catalog/priced-products.ts';
import { channelTerms } from '../channel/channel-terms.ts';
import type { Context } from '../platform/context.ts';
import { loadAppSettings } from '../settings/load-app-settings.ts';

export type Deal = Pick<Quote, 'account_id' | 'partner_account_id' | 'distributor_account_id' | 'fields'>;

export function skusOf(lines: readonly QuoteLine[]): string[] {
  return [...new Set(lines.map(({ sku }) => sku))];
}

/** Today's catalog prices and policy rates for a deal. An unknown SKU is left out, and a missing price is absent. */
export async function currentBasis(ctx: Context, deal: Deal, skus: readonly string[]): Promise<PriceBasis> {
  const settings = await loadAppSettings(ctx);
  const priced = await loadPricedProducts(ctx, skus, deal.fields.currency_code);
  const { channel, negotiated, products } = await channelTerms(ctx, deal, priced);
  return {
    rates: {
      price_adjustment: settings.price_adjustment,
      proration: settings.proration,
      uplift_pct: settings.yearly_uplift_pct,
      m_s_percentage: settings.support_pct,
      channel,
      negotiated,
    },
    products,
  };
}

/** Like `currentBasis`, but refuses a SKU that cannot be priced. */
export async function completeBasis(ctx: Context, deal: Deal, skus: readonly string[]): Promise<PriceBasis> {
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
  deal: Deal,
  kept: PriceBasis,
  skus: readonly string[],
): Promise<PriceBasis> {
  const wanted = new Set(skus);
  const products = kept.products.filter(({ sku }) => wanted.delete(sku));
  if (wanted.size > 0) products.push(...(await completeBasis(ctx, deal, [...wanted])).products);
  return wanted.size === 0 && products.length === kept.products.length ? kept : { rates: kept.rates, products };
}
