import { formatDecimal } from '../../foundation/money/decimal.ts';
import { readMinorUnits } from './input/read-header.ts';
import { type CheckedQuote, readQuote } from './input/read-quote.ts';
import { refuse } from './input/read-values.ts';
import { lessPercent, WHOLE } from './model/exact.ts';
import { addLevels, type Levels } from './model/levels.ts';
import type { PaidLevel, PricingInput } from './model/types.ts';
import { priceLine, sumPeriods } from './price-line.ts';
import { creditOf } from './tally.ts';

export type TargetLevel = PaidLevel;

export interface TargetSolution {
  discount_pct: string;
  adjustment: string;
}

function totalsByStep(quote: CheckedQuote): (step: bigint) => Levels {
  const known = new Map<bigint, Levels>();
  return (step) => {
    let totals = known.get(step);
    if (totals) return totals;
    const discounted = { ...quote, header: { ...quote.header, discount: lessPercent({ digits: step, scale: 2 }) } };
    totals = creditOf(quote.header);
    for (const line of quote.lines.values()) totals = addLevels(totals, sumPeriods(priceLine(line, discounted)));
    known.set(step, totals);
    return totals;
  };
}

/** The least discount that reaches the target, or else the last one before the total would fall below it. */
function findStep(totalAt: (step: bigint) => bigint, target: bigint): bigint {
  const [most, least] = [totalAt(0n), totalAt(WHOLE)];
  if (most === target || most <= least) return 0n;
  if (least > target) return WHOLE;
  // Apart from rounding, the total is linear in the discount, so the first two probes nearly always find the answer.
  const estimate = ((most - target) * WHOLE) / (most - least);
  const probes = [estimate, estimate + 1n, estimate - 1n];
  let [above, reached] = [0n, WHOLE];
  while (reached - above > 1n) {
    const probe = probes.find((step) => step > above && step < reached) ?? (above + reached) / 2n;
    if (totalAt(probe) > target) above = probe;
    else reached = probe;
  }
  return totalAt(reached) === target ? reached : above;
}

/** The quote-wide discount, to 0.01%, and the adjustment that together make a total exactly the target. */
export function solveTotal(input: PricingInput, target: string, level: TargetLevel = 'net'): TargetSolution {
  const quote = readQuote(input);
  const { decimals } = quote.header;
  const wanted = readMinorUnits(target, 'target', decimals);
  if (wanted < 0n) refuse('target', 'must be zero or more');
  const totalsAt = totalsByStep(quote);
  const most = totalsAt(0n)[level];
  if (wanted > most)
    refuse('target', `must be at most ${formatDecimal(most, decimals)}, the total with no quote-wide discount`);
  const step = findStep((probe) => totalsAt(probe)[level], wanted);
  const adjustment = wanted - totalsAt(step)[level];
  if (adjustment !== 0n && totalsAt(step).net + adjustment < 0n)
    refuse('target', 'is so low that the net total would fall below zero');
  return { discount_pct: formatDecimal(step, 2), adjustment: formatDecimal(adjustment, decimals) };
}
