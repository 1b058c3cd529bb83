import { groupBy } from '../../../foundation/collections/group-by.ts';
import { PRICE_SCALE, subtractDecimals } from '../../../foundation/money/decimal.ts';
import { tiersSchema } from '../../../reference/catalog/product.ts';
import { tiersProblem } from '../../../reference/catalog/tiers.ts';
import type { Tiers } from '../../../reference/pricing/model/types.ts';
import type { Records, SourceRecord } from '../source/objects.ts';
import { scaled } from './figures.ts';

export type Schedule = SourceRecord<'SBQQ__DiscountSchedule__c'>;
export type Tier = SourceRecord<'SBQQ__DiscountTier__c'>;

export function tiersBySchedule({ SBQQ__DiscountTier__c: tiers }: Records): Map<Schedule | undefined, Tier[]> {
  return groupBy(
    tiers.toSorted((left, right) => Number(left.LowerBound ?? 0) - Number(right.LowerBound ?? 0)),
    ({ Schedule }) => Schedule,
  );
}

export const isInAmounts = ({ DiscountUnit }: Schedule): boolean => /^(amount|price)$/i.test(DiscountUnit ?? '');

/** Undefined when the schedule makes no valid tiers. `convert` turns one of the source's amounts into a unit price. */
export function tiersOf(
  schedule: Schedule,
  tiers: readonly Tier[],
  listPrice: string,
  convert: (amount: string) => string,
): Tiers | undefined {
  const firstUnit = (bound = '0'): number => Math.max(1, Math.ceil(Number(bound)));
  const bands = new Map<number, Tiers['bands'][number]>();
  for (const { LowerBound, UpperBound, Discount = '0', DiscountAmount = '0', Price } of tiers) {
    const from = firstUnit(LowerBound);
    const price = (): string => convert(Price ?? subtractDecimals(listPrice, DiscountAmount, 2 * PRICE_SCALE));
    bands.set(from, isInAmounts(schedule) ? { from, unit_price: price() } : { from, discount_pct: scaled(Discount) });
    // The list price holds again from the upper bound, unless the next tier starts there.
    if (UpperBound) bands.set(firstUnit(UpperBound), { from: firstUnit(UpperBound), discount_pct: '0' });
  }
  const mode = schedule.Type?.toUpperCase() === 'SLAB' ? 'SLAB' : 'RANGE';
  const { data } = tiersSchema.safeParse({ mode, bands: [...bands.values()] });
  return data && !tiersProblem(data) ? data : undefined;
}

export function notesOnSchedule(
  { CrossProducts, CrossOrders, AggregationScope }: Schedule,
  { mode }: Tiers,
): (string | false | undefined)[] {
  const countsTheQuote = AggregationScope === 'Quote';
  return [
    CrossProducts && 'It counts units across products, and Headroom counts each SKU by itself.',
    CrossOrders && 'It counts units that were bought before, and Headroom counts those on the quote.',
    mode === 'RANGE' && !countsTheQuote && "Headroom counts a SKU's units over all lines of a quote.",
    mode === 'SLAB' && countsTheQuote && 'Headroom counts the units of each line by itself.',
  ];
}
