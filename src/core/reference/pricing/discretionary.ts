import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { type Exposure, exposureFrom, joinStakes, NO_STAKES, stakesOf, worseOf } from './exposure.ts';
import { readDiscount } from './input/read-header.ts';
import { readQuote } from './input/read-quote.ts';
import { type Exact, inRatio, minus, plus, tenTo, times } from './model/exact.ts';
import { PARTS_OF_A_YEAR } from './model/periods.ts';
import type { PricingInput } from './model/types.ts';
import type { Discretionary } from './result.ts';

const PARTS = BigInt(PARTS_OF_A_YEAR);

function percentGiven(net: bigint, baseline: bigint): string {
  return formatDecimal(baseline === 0n ? 0n : divideHalfUp((baseline - net) * 10_000n, baseline), 2);
}

/** The part of the unrounded net that the quote's discount does not move, the adjustment included. */
export function settledNet({ fixedNet, adjustment, decimals }: Exposure): Exact {
  return plus(fixedNet, { digits: adjustment * PARTS, scale: decimals });
}

/** The two inputs have the same line ids. The baseline is the `standard` of the second, less its `discount_pct`. */
export function exposureOf(offer: PricingInput, baseline: PricingInput): Exposure {
  const [offered, policy] = [readQuote(offer), readQuote(baseline)];
  let stakes = NO_STAKES;
  for (const id of offered.lines.keys()) stakes = joinStakes(stakes, stakesOf(id, offered, policy));
  return exposureFrom(stakes, offered);
}

/** The figures at the quote's own discount, or at another. The cost does not depend on the number of lines. */
export function discretionaryAt(exposure: Exposure, discountPct?: string): Discretionary {
  const { baseline, movingNet, worstFixed, worstMoving, decimals } = exposure;
  const discount = discountPct === undefined ? exposure.discount : readDiscount(discountPct, 'discount_pct');
  const net = plus(settledNet(exposure), times(movingNet, discount));
  const moved = worstMoving && {
    id: worstMoving.id,
    net: worstMoving.net * discount.digits,
    baseline: worstMoving.baseline * tenTo(discount.scale),
  };
  const worst = worseOf(worstFixed, moved);
  const given = minus(baseline, net);
  return {
    quote_pct: percentGiven(...inRatio(net, baseline)),
    worst_line_pct: percentGiven(worst?.net ?? 0n, worst?.baseline ?? 0n),
    worst_line_id: worst && worst.net < worst.baseline ? worst.id : null,
    given_away: formatDecimal(divideHalfUp(given.digits * tenTo(decimals), PARTS * tenTo(given.scale)), decimals),
  };
}

/** What the seller gives away against policy, computed before any rounding of money. */
export function discretionaryDiscount(offer: PricingInput, baseline: PricingInput): Discretionary {
  return discretionaryAt(exposureOf(offer, baseline));
}

/** The money that may still be given away before the whole quote's discount passes a percentage. It can be negative. */
export function roomBelow(exposure: Exposure, percent: string): string {
  const { baseline, decimals } = exposure;
  const allowed =
    (baseline.digits * parseDecimal(percent) * tenTo(decimals)) / (PARTS * tenTo(baseline.scale) * parseDecimal('100'));
  return formatDecimal(allowed - parseDecimal(discretionaryAt(exposure).given_away, decimals), decimals);
}
