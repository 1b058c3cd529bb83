import type { ListedLine } from '../input/read-line.ts';
import type { Band, ListedProduct } from '../input/read-product.ts';
import { type Exact, ONE, times } from './exact.ts';

/** The units of a period that are priced in one band. */
export interface Slice {
  band: Band;
  units: number;
}

export function rangeBand({ list, tiers, volumes }: ListedProduct, year: number): Band {
  const volume = volumes[year] ?? 0;
  let band = list;
  for (const tier of tiers) {
    if (tier.from > volume) break;
    band = tier;
  }
  return band;
}

/** Never empty: a period without units still shows the price that one would have. */
export function slicesOf(product: ListedProduct, year: number, quantity: number): Slice[] {
  if (product.mode !== 'SLAB') return [{ band: rangeBand(product, year), units: quantity }];
  const slices: Slice[] = [];
  let band = product.list;
  for (const tier of product.tiers) {
    if (tier.from > Math.max(quantity, 1)) break;
    if (tier.from > 1) slices.push({ band, units: tier.from - band.from });
    band = tier;
  }
  slices.push({ band, units: quantity - band.from + 1 });
  return slices;
}

export const WATERFALL_STEPS = ['list', 'volume', 'offered', 'customer', 'reseller', 'net', 'standard'] as const;
export type WaterfallStep = (typeof WATERFALL_STEPS)[number];

/**
 * The exact unit price at each step. `quoteDiscount` is the share of the price that remains after the quote's discount.
 */
export function waterfall(
  line: ListedLine,
  year: number,
  band: Band,
  quoteDiscount: Exact,
): Record<WaterfallStep | 'promoted', Exact> {
  const growth = line.growth[year] ?? ONE;
  const list = times(line.ownList ?? line.product.list.price, growth);
  const volume = band === line.product.list ? list : times(band.price, growth);
  const promoted = times(volume, line.promotion);
  const offered = line.handPrice ? times(line.handPrice, growth) : promoted;
  const customer = times(offered, line.discount ?? quoteDiscount);
  const reseller = times(customer, line.reseller);
  const net = times(reseller, line.distributor);
  const agreed = line.negotiated ? times(promoted, line.negotiated) : promoted;
  const granted = line.grantedPrice ? times(line.grantedPrice, growth) : agreed;
  const standard = granted === customer ? net : times(times(granted, line.reseller), line.distributor);
  return { list, volume, promoted, offered, customer, reseller, net, standard };
}
