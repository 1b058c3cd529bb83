import { PRICE_SCALE } from '../../foundation/money/decimal.ts';
import type { Header } from './input/read-header.ts';
import { afterFreeMonths, type Line, type ListedLine, quantityIn } from './input/read-line.ts';
import { parentOf } from './input/read-quote.ts';
import type { Lookup } from './input/read-values.ts';
import { multiplier, multiply, type BillablePeriod } from './model/billable-periods.ts';
import { digitsAt, type Exact, tenTo } from './model/exact.ts';
import { addLevels, type Levels, multiplyLevels, negateLevels, NOTHING } from './model/levels.ts';
import { PARTS_OF_A_YEAR } from './model/periods.ts';
import { PRICE_LEVELS } from './model/types.ts';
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

function pricePeriod(line: ListedLine, span: BillablePeriod, header: Header): PricedPeriod {
  const { calendar } = line.product;
  const extended = extend(line, span, header.discount);
  const amounts = multiplyLevels(extended, span.toAmount[calendar]);
  if (calendar === 'ONE_TIME') return { span, amounts, yearlyNet: null };
  const isFullYear = span.parts === PARTS_OF_A_YEAR;
  const yearlyNet = isFullYear ? amounts.net : multiply(extended.net, header.toYearlyAmount[calendar]);
  const rest = afterFreeMonths(line, span);
  if (!rest) return { span, amounts, yearlyNet };
  // List and standard keep the ordinary factor, which makes free months a discretionary discount.
  const { customer, reseller, net } = multiplyLevels(extended, rest.toAmount[calendar]);
  return { span, amounts: { ...amounts, customer, reseller, net }, yearlyNet };
}

/** Earlier periods use up the cap first. */
function withinCap(periods: readonly PricedPeriod[], cap: Partial<Levels>): PricedPeriod[] {
  const left = { ...cap };
  return periods.map((period) => {
    const amounts = { ...period.amounts };
    for (const level of PRICE_LEVELS) {
      const limit = left[level];
      if (limit === undefined) continue;
      if (amounts[level] > limit) amounts[level] = limit;
      left[level] = limit - amounts[level];
    }
    return { ...period, amounts };
  });
}

/** A line's amounts before a credit's are negated. */
function unsignedPeriods(line: ListedLine, header: Header): PricedPeriod[] {
  const periods = line.spans.map((span) => pricePeriod(line, span, header));
  return line.credit ? withinCap(periods, line.credit.cap) : periods;
}

export function negatePeriods(periods: readonly PricedPeriod[]): PricedPeriod[] {
  return periods.map(({ span, amounts, yearlyNet }) => ({
    span,
    amounts: negateLevels(amounts),
    yearlyNet: yearlyNet === null ? null : -yearlyNet,
  }));
}

export function priceListedLine(line: ListedLine, header: Header): PricedPeriod[] {
  const periods = unsignedPeriods(line, header);
  return line.credit ? negatePeriods(periods) : periods;
}

function unsignedSupport(parent: readonly PricedPeriod[], { supportShare }: Header): PricedPeriod[] {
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

export function priceSupport(parent: ListedLine, header: Header): PricedPeriod[] {
  const periods = unsignedSupport(unsignedPeriods(parent, header), header);
  return parent.credit ? negatePeriods(periods) : periods;
}

/** A line's price depends on other lines only through its parent and its product's `RANGE` volumes. */
export function priceLine(line: Line, { lines, header }: { lines: Lookup<Line>; header: Header }): PricedPeriod[] {
  return line.parentId === null ? priceListedLine(line, header) : priceSupport(parentOf(line, lines), header);
}

export function sumPeriods(periods: readonly PricedPeriod[]): Levels {
  let sum = NOTHING;
  for (const period of periods) sum = addLevels(sum, period.amounts);
  return sum;
}
