import { decimalsOf } from '../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import type { PriceLevel } from '../../reference/pricing/model/types.ts';
import type { Snapshot } from './revision.ts';

export type PricedLines = Pick<Snapshot, 'lines' | 'result'>;

/** The sum of each SKU's lines at one price level, without the quote's adjustment. */
export function amountsBySku({ lines, result }: PricedLines, level: PriceLevel): Record<string, string> {
  const decimals = decimalsOf(result.currency_code);
  const amounts = new Map(result.lines.map((line) => [line.id, line[level]]));
  const sums = new Map<string, bigint>();
  for (const { id, sku } of lines)
    sums.set(sku, (sums.get(sku) ?? 0n) + parseDecimal(amounts.get(id) ?? '0', decimals));
  return Object.fromEntries(Array.from(sums, ([sku, sum]) => [sku, formatDecimal(sum, decimals)]));
}
