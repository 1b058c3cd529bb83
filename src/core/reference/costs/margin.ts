import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';

/** (net - cost) / net, to 0.01%. Unknown without a cost, or without a net to divide by. */
export function marginPct(net: string, cost: string | null): string | null {
  const revenue = parseDecimal(net);
  return cost === null || revenue <= 0n
    ? null
    : formatDecimal(divideHalfUp((revenue - parseDecimal(cost)) * 10_000n, revenue), 2);
}
