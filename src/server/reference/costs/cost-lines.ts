import {
  divideHalfUp,
  formatDecimal,
  PRICE_SCALE,
  parseDecimal,
  powerOfTen,
} from '../../../core/foundation/money/decimal.ts';
import { addMonths } from '../../../core/foundation/time/dates.ts';
import { chargedNet } from '../../../core/quote/revenue.ts';
import { marginPct } from '../../../core/reference/costs/margin.ts';
import type { CostInForce } from '../../../core/reference/costs/operations.ts';
import type { QuoteCost } from '../../../core/reference/costs/quote-cost.ts';
import { RATE_SCALE } from '../../../core/reference/costs/usd.ts';
import { type ListedLine, quantityIn } from '../../../core/reference/pricing/input/read-line.ts';
import { parentOf, readQuote } from '../../../core/reference/pricing/input/read-quote.ts';
import { partsPaid } from '../../../core/reference/pricing/model/billable-periods.ts';
import { PARTS_OF_A_YEAR } from '../../../core/reference/pricing/model/periods.ts';
import type { PricingInput } from '../../../core/reference/pricing/model/types.ts';
import type { PricingResult } from '../../../core/reference/pricing/result.ts';

/** What is known of one SKU's cost, in USD. */
type SkuCost = Pick<CostInForce, 'delivery_type' | 'unit_cost' | 'markup_pct' | 'yearly_cases' | 'counted_per'>;

export interface CostBasis {
  skus: ReadonlyMap<string, SkuCost>;
  /** By ascending months. */
  depreciation: readonly { months: number; share_pct: string }[];
  /** What one unit of the quote's currency is worth in USD. */
  usd_rate: string;
}

/** How many times a line incurs its unit cost. */
type Fraction = [numerator: bigint, denominator: bigint];

const ONE = powerOfTen(PRICE_SCALE);
const HUNDRED_PERCENT = 100n * ONE;
const YEAR = BigInt(PARTS_OF_A_YEAR);

const sum = (values: bigint[]): bigint => values.reduce((total, value) => total + value, 0n);
const quantitiesOf = (line: ListedLine): number[] => line.spans.map((span) => quantityIn(line, span));

function timesConsumed(line: ListedLine): Fraction {
  const { calendar } = line.product;
  return [
    sum(line.spans.map((span) => BigInt(quantityIn(line, span)) * BigInt(partsPaid(calendar, span.parts)))),
    YEAR,
  ];
}

/**
 * Sold hardware incurs its whole cost. Rented hardware incurs the depreciation share for its term, at its largest
 * quantity.
 */
function timesShipped(line: ListedLine, { markup_pct }: SkuCost, { depreciation }: CostBasis): Fraction | null {
  const marked = HUNDRED_PERCENT + parseDecimal(markup_pct ?? '0');
  if (line.product.calendar === 'ONE_TIME') return [sum(quantitiesOf(line).map(BigInt)) * marked, HUNDRED_PERCENT];
  const inUse = line.spans.filter((span) => quantityIn(line, span) > 0);
  const [first, last] = [inUse[0], inUse.at(-1)];
  if (!first || !last) return [0n, 1n];
  const row = depreciation.find(({ months }) => addMonths(first.start, months) > last.end);
  if (!row) return null;
  return [BigInt(Math.max(...quantitiesOf(line))) * marked * parseDecimal(row.share_pct), HUNDRED_PERCENT ** 2n];
}

/** `covered` is the line whose units are supported: the support line's parent, or else itself. */
function timesSupported(covered: ListedLine, { yearly_cases, counted_per }: SkuCost): Fraction | null {
  if (yearly_cases === null) return null;
  let owned = 0;
  const parts = covered.spans.map((span) => {
    owned = quantityIn(covered, span) + (covered.product.calendar === 'ONE_TIME' ? owned : 0);
    return BigInt(counted_per === 'UNIT' ? owned : Math.min(owned, 1)) * BigInt(span.parts);
  });
  return [sum(parts) * parseDecimal(yearly_cases), YEAR * ONE];
}

/** Each line's cost is exact until it is rounded, once, to the quote's minor unit. */
export function costLines(input: PricingInput, result: PricingResult, basis: CostBasis): QuoteCost {
  const { lines, header } = readQuote(input);
  const rate = parseDecimal(basis.usd_rate, RATE_SCALE);
  const toMinorUnits = powerOfTen(RATE_SCALE + header.decimals - PRICE_SCALE);

  function costOf({ id, sku }: PricingInput['lines'][number]): bigint | null {
    const [line, known] = [lines.get(id), basis.skus.get(sku)];
    if (!line || known?.unit_cost == null) return null;
    const listed = line.parentId === null ? line : parentOf(line, lines);
    const times =
      known.delivery_type === 'SUPPORT'
        ? timesSupported(listed, known)
        : known.delivery_type === 'HARDWARE'
          ? timesShipped(listed, known, basis)
          : timesConsumed(listed);
    return times && divideHalfUp(parseDecimal(known.unit_cost) * times[0] * toMinorUnits, times[1] * rate);
  }

  function figuresOf(cost: bigint | null, net: string): Omit<QuoteCost, 'lines'> {
    if (cost === null) return { cost: null, margin_pct: null };
    const amount = formatDecimal(cost, header.decimals);
    return { cost: amount, margin_pct: marginPct(net, amount) };
  }

  const costs = input.lines.map(costOf);
  return {
    ...figuresOf(costs.every((cost) => cost !== null) ? sum(costs) : null, chargedNet(result)),
    lines: result.lines.map(({ id, net }, index) => ({ id, ...figuresOf(costs[index] ?? null, net) })),
  };
}
