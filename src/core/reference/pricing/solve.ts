import { formatDecimal } from '../../foundation/money/decimal.ts';
import { settledNet } from './discretionary.ts';
import type { Exposure, Kept } from './exposure.ts';
import { readPercent } from './input/read-values.ts';
import { type Exact, inRatio, minus, tenTo, timesWhole, WHOLE, ZERO } from './model/exact.ts';

export type DiscretionaryFigure = 'quote_pct' | 'worst_line_pct';

/**
 * The largest discount d for which 1 - (fixed + moving × (1 - d)) / baseline still rounds to the limit or less,
 * which is while it stays below the limit plus half a step. Negative when there is none.
 */
function largestStep(fixed: Exact, moving: Exact, baseline: Exact, limit: bigint): bigint {
  if (baseline.digits === 0n) return WHOLE;
  const floor = timesWhole(baseline, 2n * (WHOLE - limit) - 1n);
  const [needed, available] = inRatio(minus(floor, timesWhole(fixed, 2n * WHOLE)), timesWhole(moving, 2n));
  if (needed < 0n) return WHOLE;
  return available === 0n ? -1n : WHOLE - needed / available - 1n;
}

function worstLineStep({ worstFixed, worstMoving }: Exposure, limit: bigint): bigint {
  const whole = (digits: bigint): Exact => ({ digits, scale: 0 });
  const isOver = ({ net, baseline }: Kept): boolean => largestStep(whole(net), ZERO, whole(baseline), limit) < 0n;
  if (worstFixed && isOver(worstFixed)) return -1n;
  return worstMoving ? largestStep(ZERO, whole(worstMoving.net), whole(worstMoving.baseline), limit) : WHOLE;
}

/**
 * The largest quote-wide discount, to 0.01%, that keeps a discretionary figure at or below a limit of 0 to 100. Null
 * when even a discount of 0% exceeds the limit.
 */
export function largestDiscount(exposure: Exposure, figure: DiscretionaryFigure, limitPct: string): string | null {
  const { digits, scale } = readPercent(limitPct, 'limit');
  const limit = (digits * 100n) / tenTo(scale);
  const step =
    figure === 'quote_pct'
      ? largestStep(settledNet(exposure), exposure.movingNet, exposure.baseline, limit)
      : worstLineStep(exposure, limit);
  return step < 0n ? null : formatDecimal(step, 2);
}
