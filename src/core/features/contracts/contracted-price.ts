import { divideHalfUp, formatDecimal, parseDecimal, trimDecimal } from '../../foundation/money/decimal.ts';
import type { Contracted, QuoteLine } from '../../quote/line.ts';
import type { ContractLine, Entitlement } from './contract.ts';
import { HUNDRED } from './entitlements.ts';

/** A quote line that has no place in its quote yet. */
export type NewLine = Omit<QuoteLine, 'sort_key'>;

/** The units and days that a contracted price is given for. */
export type Extent = Omit<Contracted, 'channel' | 'unit_price'>;

/** The yearly uplift that a line is priced with, and the one that policy gives its baseline. */
export interface Uplifts {
  offered: string;
  policy: string;
}

/** What the uplift has made of a price by a contract year, counted from 0, as a fraction. */
function growthBy(year: number, upliftPct: string): [grown: bigint, flat: bigint] {
  return [(HUNDRED + parseDecimal(upliftPct)) ** BigInt(year), HUNDRED ** BigInt(year)];
}

/** The year-1 price that the uplift turns into the given one in a later year. */
function beforeGrowth(price: bigint, upliftPct: string, year: number): string {
  const [grown, flat] = growthBy(year, upliftPct);
  return trimDecimal(formatDecimal(divideHalfUp(price * flat, grown)));
}

/** Whether one line with this yearly uplift has exactly these prices in these contract years. */
export function followsUplift(prices: readonly { price: bigint; year: number }[], upliftPct: string): boolean {
  const [first] = prices;
  if (!first) return true;
  const inYearOne = parseDecimal(beforeGrowth(first.price, upliftPct, first.year));
  return prices.every(({ price, year }) => {
    const [grown, flat] = growthBy(year, upliftPct);
    return divideHalfUp(inYearOne * grown, flat) === price;
  });
}

/** A contracted price never includes a promotion or a bundle's discount. */
export function contractedPriceOf(entitlement: Entitlement | undefined): bigint {
  return parseDecimal(entitlement?.contracted_price ?? entitlement?.unit_price ?? '0');
}

export function afterDiscount({ discount_pct }: ContractLine, price: bigint): bigint {
  return divideHalfUp(price * (HUNDRED - parseDecimal(discount_pct)), HUNDRED);
}

/**
 * The line values that make a quote line cost exactly `price`, less the contract's discounts, in the contract year in
 * which it starts.
 */
export function atContractedPrice(
  line: ContractLine,
  price: bigint,
  year: number,
  uplifts: Uplifts,
  extent: Extent,
): Partial<NewLine> {
  const granted = afterDiscount(line, price);
  const unit_price = beforeGrowth(price, uplifts.offered, year);
  return {
    contract_line_id: line.id,
    contracted: {
      ...extent,
      unit_price,
      channel: line.reseller_pct === null ? 'DIRECT' : line.distributor_pct === null ? 'T1' : 'T2',
    },
    unit_list_price: unit_price,
    baseline_unit_price: beforeGrowth(granted, uplifts.policy, year),
    discount_pct: line.discount_pct,
    reseller_pct: line.reseller_pct ?? undefined,
    distributor_pct: line.distributor_pct ?? undefined,
    // Held on the line, so that a later change to the quote's uplift does not reach back into its first period.
    uplift_pct: year > 0 ? uplifts.offered : undefined,
  };
}
