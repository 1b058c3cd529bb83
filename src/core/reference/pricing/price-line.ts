import { PRICE_SCALE } from '../../foundation/money/decimal.ts';
import type { Header } from './input/read-header.ts';
import { type Line, type ListedLine, quantityIn } from './input/read-line.ts';
import { parentOf } from './input/read-quote.ts';
import type { Lookup } from './input/read-values.ts';
import { multiplier, multiply, type BillablePeriod } from './model/billable-periods.ts';
import { digitsAt, type Exact, tenTo } from './model/exact.ts';
import { addLevels, type Levels, multiplyLevels, NOTHING } from './model/levels.ts';
import { PARTS_OF_A_YEAR } from './model/periods.ts';
import { slicesOf, waterfall } from './model/waterfall.ts';

export interface PricedPeriod {
  span: BillablePeriod;
  /** In minor units. */
  amounts: Levels;
  /** The net that a full year at this period's prices and quantity would bring. Null for a one-time purchase. */
  yearlyNet: bigint | null;
}

/** The sum over bands of rounded unit price × units. */
function extend(line: ListedLine, span: BillablePeriod, discount: Exact): Levels {
  const quantity = quantityIn(line, span);
  if (quantity === 0) return NOTHING;
  let sum = NOTHING;
  for (const slice of slicesOf(line.product, span.year, quantity)) {
    const units = BigInt(slice.units);
    const unit = waterfall(line, span.year, slice.band, discount);
    const list = digitsAt(unit.list, PRICE_SCALE) * units;
    const customer = digitsAt(unit.customer, PRICE_SCALE) * units;
    const reseller = unit.reseller === unit.customer ? customer : digitsAt(unit.reseller, PRICE_SCALE) * units;
    const net = unit.net === unit.reseller ? reseller : digitsAt(unit.net, PRICE_SCALE) * units;
    const standard = unit.standard === unit.list ? list : digitsAt(unit.standard, PRICE_SCALE) * units;
    sum = addLevels(sum, { list, standard, customer, reseller, net });
  }
  return sum;
}

export function priceListedLine(line: ListedLine, header: Header): PricedPeriod[] {
  const { calendar } = line.product;
  return line.spans.map((span) => {
    const extended = extend(line, span, header.discount);
    const amounts = multiplyLevels(extended, span.toAmount[calendar]);
    if (calendar === 'ONE_TIME') return { span, amounts, yearlyNet: null };
    const isFullYear = span.parts === PARTS_OF_A_YEAR;
    return {
      span,
      amounts,
      yearlyNet: isFullYear ? amounts.net : multiply(extended.net, header.toYearlyAmount[calendar]),
    };
  });
}

export function priceSupport(parent: readonly PricedPeriod[], { supportShare }: Header): PricedPeriod[] {
  const share = multiplier(supportShare.digits, tenTo(supportShare.scale));
  let owned = NOTHING;
  return parent.map(({ span, amounts, yearlyNet }) => {
    if (yearlyNet !== null)
      return { span, amounts: multiplyLevels(amounts, share), yearlyNet: multiply(yearlyNet, share) };
    owned = addLevels(owned, amounts);
    const prorated = multiplier(share.numerator * BigInt(span.parts), share.denominator * BigInt(PARTS_OF_A_YEAR));
    return { span, amounts: multiplyLevels(owned, prorated), yearlyNet: multiply(owned.net, share) };
  });
}

/** A line's price depends on other lines only through its parent and its product's `RANGE` volumes. */
export function priceLine(line: Line, { lines, header }: { lines: Lookup<Line>; header: Header }): PricedPeriod[] {
  if (line.parentId === null) return priceListedLine(line, header);
  return priceSupport(priceListedLine(parentOf(line, lines), header), header);
}

export function sumPeriods(periods: readonly PricedPeriod[]): Levels {
  let sum = NOTHING;
  for (const period of periods) sum = addLevels(sum, period.amounts);
  return sum;
}
