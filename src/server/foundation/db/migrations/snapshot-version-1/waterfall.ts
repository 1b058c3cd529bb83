import { changedBy, digitsAt, type Exact, exactOf, ONE, times } from './exact.ts';
import type { Period } from './periods.ts';
import type { StoredLine, StoredProduct, StoredSnapshot } from './stored-snapshot.ts';

export const PRICE_SCALE = 4;

export type Rates = Record<'discount_pct' | 'reseller_pct' | 'distributor_pct' | 'uplift_pct', string>;

/** A line that is not support, with the rates that take effect on it. */
export interface ListedLine {
  stored: StoredLine;
  product: StoredProduct;
  rates: Rates;
  periods: Period[];
}

export interface PricedBand {
  from: number;
  units: number;
  unit_prices: Record<'list' | 'volume' | 'offered' | 'customer' | 'reseller' | 'net' | 'standard', bigint>;
}

export function ratesOf({ fields, basis: { rates } }: StoredSnapshot, line: StoredLine, product: StoredProduct): Rates {
  const isDiscountable = product.discountable ?? true;
  const channelRate = (name: 'reseller_pct' | 'distributor_pct', applies: boolean): string =>
    isDiscountable && applies ? (line[name] ?? fields[name] ?? (product.channel ?? rates.channel)[name]) : '0';
  const quoteDiscount = fields.discount_pct ?? rates.negotiated?.discount_pct ?? '0';
  return {
    discount_pct: line.discount_pct ?? (isDiscountable ? quoteDiscount : '0'),
    reseller_pct: channelRate('reseller_pct', fields.sales_channel !== 'DIRECT'),
    distributor_pct: channelRate('distributor_pct', fields.sales_channel === 'T2'),
    uplift_pct: product.calendar === 'ONE_TIME' ? '0' : (line.uplift_pct ?? fields.uplift_pct ?? rates.uplift_pct),
  };
}

export function quantityIn({ stored, product, periods }: ListedLine, period: Period): number {
  if (stored.quantities) return stored.quantities[period.year] ?? 0;
  return product.calendar === 'ONE_TIME' && period !== periods[0] ? 0 : (stored.quantity ?? 0);
}

interface Band {
  from: number;
  price: Exact;
}

/** The units of a period in each band. `volume` is the quote's quantity of the product in that year. */
function slicesOf(product: StoredProduct, quantity: number, volume: number): (Band & { units: number })[] {
  const list = exactOf(product.list_price);
  const isSlab = product.tiers?.mode === 'SLAB';
  const slices = [];
  let band: Band = { from: 1, price: list };
  for (const { from, unit_price, discount_pct } of product.tiers?.bands ?? []) {
    if (from > (isSlab ? Math.max(quantity, 1) : volume)) break;
    if (isSlab && from > 1) slices.push({ ...band, units: from - band.from });
    band = { from, price: unit_price == null ? times(list, changedBy(discount_pct ?? '0', -1n)) : exactOf(unit_price) };
  }
  return [...slices, { ...band, units: isSlab ? quantity - band.from + 1 : quantity }];
}

export function bandsOf(line: ListedLine, period: Period, volume: number, priceAdjustment: string): PricedBand[] {
  const { stored, product, rates } = line;
  const growth = Array.from({ length: period.year }, () => changedBy(rates.uplift_pct, 1n)).reduce(times, ONE);
  const fromCatalog = (price: Exact): Exact => times(times(price, changedBy(priceAdjustment, 1n)), growth);
  const less = (price: Exact, rate: keyof Rates): Exact => times(price, changedBy(rates[rate], -1n));
  const rounded = (price: Exact): bigint => digitsAt(price, PRICE_SCALE);
  return slicesOf(product, quantityIn(line, period), volume).map(({ from, units, price }) => {
    const ownOrBand = (own?: string): Exact => (own == null ? fromCatalog(price) : times(exactOf(own), growth));
    const customer = less(ownOrBand(stored.unit_list_price), 'discount_pct');
    const reseller = less(customer, 'reseller_pct');
    return {
      from,
      units,
      unit_prices: {
        list: rounded(fromCatalog(exactOf(product.list_price))),
        volume: rounded(fromCatalog(price)),
        offered: rounded(ownOrBand(stored.unit_list_price)),
        customer: rounded(customer),
        reseller: rounded(reseller),
        net: rounded(less(reseller, 'distributor_pct')),
        standard: rounded(less(less(ownOrBand(stored.baseline_unit_price), 'reseller_pct'), 'distributor_pct')),
      },
    };
  });
}
