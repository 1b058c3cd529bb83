import { afterFreeMonths, type ListedLine, quantityIn } from './input/read-line.ts';
import { type CheckedQuote, parentOf } from './input/read-quote.ts';
import { quoted, refuse } from './input/read-values.ts';
import { partsPaid } from './model/billable-periods.ts';
import { type Exact, inRatio, minus, ONE, plus, times, timesWhole, ZERO } from './model/exact.ts';
import { slicesOf, waterfall } from './model/waterfall.ts';

/** The share of its baseline that one period of a line keeps: `net` / `baseline`. */
export interface Kept {
  id: string;
  net: bigint;
  baseline: bigint;
}

/** Unrounded sums, each `PARTS_OF_A_YEAR` times too large so that proration needs no division. */
export interface Stakes {
  baseline: Exact;
  /** The net of the lines that the quote-wide discount does not affect. */
  fixedNet: Exact;
  /** The net of the lines that the quote-wide discount affects, before that discount. */
  movingNet: Exact;
  worstFixed: Kept | null;
  worstMoving: Kept | null;
}

/** The sums from which the discretionary figures can be worked out for any quote-wide discount, without repricing. */
export interface Exposure extends Stakes {
  /** The share of the price that is left after the quote's present discount. */
  discount: Exact;
  /** In minor units. */
  adjustment: bigint;
  decimals: number;
}

export const NO_STAKES: Stakes = {
  baseline: ZERO,
  fixedNet: ZERO,
  movingNet: ZERO,
  worstFixed: null,
  worstMoving: null,
};

/** Ties are broken by id, so that the order of the lines does not matter. */
export function worseOf(left: Kept | null, right: Kept | null): Kept | null {
  if (!left || !right) return left ?? right;
  const difference = left.net * right.baseline - right.net * left.baseline;
  return difference < 0n || (difference === 0n && left.id <= right.id) ? left : right;
}

export function joinStakes(left: Stakes, right: Stakes): Stakes {
  if (left === NO_STAKES || right === NO_STAKES) return left === NO_STAKES ? right : left;
  return {
    baseline: plus(left.baseline, right.baseline),
    fixedNet: plus(left.fixedNet, right.fixedNet),
    movingNet: plus(left.movingNet, right.movingNet),
    worstFixed: worseOf(left.worstFixed, right.worstFixed),
    worstMoving: worseOf(left.worstMoving, right.worstMoving),
  };
}

/** A line's unrounded amounts before the quote's discount. */
interface Unrounded {
  /** The line whose rates decide them: for support, its parent. */
  listed: ListedLine;
  /** By contract year, as if there were no free months. */
  years: Exact[];
  /** What the free months take off the whole term. Null when the line has none. */
  waived: Exact | null;
}

function unrounded(id: string, quote: CheckedQuote, level: 'net' | 'standard'): Unrounded {
  const line = quote.lines.get(id) ?? refuse('lines', `of the baseline must include id ${quoted(id)}`);
  const listed = line.parentId === null ? line : parentOf(line, quote.lines);
  const { calendar } = listed.product;
  const isSupport = listed !== line;
  const coversOwned = isSupport && calendar === 'ONE_TIME';
  const years = quote.header.spans.map(() => ZERO);
  let waived: Exact | null = null;
  let sum = ZERO;
  for (const span of listed.spans) {
    if (!coversOwned) sum = ZERO;
    for (const { band, units } of slicesOf(listed.product, span.year, quantityIn(listed, span))) {
      sum = plus(sum, timesWhole(waterfall(listed, span.year, band, ONE)[level], BigInt(units)));
    }
    const price = isSupport ? times(sum, quote.header.supportShare) : sum;
    years[span.year] = timesWhole(price, BigInt(coversOwned ? span.parts : partsPaid(calendar, span.parts)));
    const rest = afterFreeMonths(listed, span);
    if (rest) waived = timesWhole(price, BigInt(partsPaid(calendar, span.parts - rest.parts)));
  }
  return { listed, years, waived };
}

function keptOf(id: string, net: Exact, baseline: Exact): Kept | null {
  const [kept, whole] = inRatio(net, baseline);
  return whole === 0n ? null : { id, net: kept, baseline: whole };
}

export function stakesOf(id: string, offer: CheckedQuote, policy: CheckedQuote): Stakes {
  const offered = unrounded(id, offer, 'net');
  // A credit is left out of both sides, so that it can neither hide a discount nor look like one.
  if (offered.listed.credit) return NO_STAKES;
  const standard = unrounded(id, policy, 'standard');
  // The baseline's `discount_pct` is a negotiated discount. It applies only to lines whose standard price does not
  // include one already.
  const includesOne = (standard.listed.grantedPrice ?? standard.listed.negotiated) !== null;
  const negotiated = standard.listed.product.isDiscountable && !includesOne ? policy.header.discount : ONE;
  let [net, baseline] = [ZERO, ZERO];
  let worst: Kept | null = null;
  let hasNoBaseline = false;
  for (const { year } of offered.listed.spans) {
    const [paid, due] = [offered.years[year] ?? ZERO, times(standard.years[year] ?? ZERO, negotiated)];
    net = plus(net, paid);
    baseline = plus(baseline, due);
    const kept = keptOf(id, paid, due);
    if (kept) worst = worseOf(worst, kept);
    else hasNoBaseline = true;
  }
  // Free months are measured over the line's whole term: 3 of 36 are 8.33%, not a quarter of the first year.
  if (standard.waived && policy.header.areFreeMonthsGranted)
    baseline = minus(baseline, times(standard.waived, negotiated));
  if (offered.waived) {
    net = minus(net, offered.waived);
    worst = worseOf(worst, keptOf(id, net, baseline));
  }
  // A period without a baseline stands at 0% whatever the discount.
  const level = hasNoBaseline ? { id, net: 1n, baseline: 1n } : null;
  return offered.listed.discount === null
    ? { baseline, fixedNet: ZERO, movingNet: net, worstFixed: level, worstMoving: worst }
    : { baseline, fixedNet: net, movingNet: ZERO, worstFixed: worseOf(worst, level), worstMoving: null };
}

export function exposureFrom(stakes: Stakes, { header }: CheckedQuote): Exposure {
  return { ...stakes, discount: header.discount, adjustment: header.adjustment, decimals: header.decimals };
}
