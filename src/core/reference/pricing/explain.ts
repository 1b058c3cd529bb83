import { formatDecimal, PRICE_SCALE } from '../../foundation/money/decimal.ts';
import type { Header } from './input/read-header.ts';
import { afterFreeMonths, type Line, type ListedLine, quantityIn } from './input/read-line.ts';
import { type CheckedQuote, parentOf, readQuote } from './input/read-quote.ts';
import { partsPaid, type BillablePeriod } from './model/billable-periods.ts';
import { asPercent, digitsAt, type Exact, minus, ONE } from './model/exact.ts';
import { addLevels, formatLevels, NOTHING } from './model/levels.ts';
import { lowestTerms, type Share } from './model/periods.ts';
import type { Amounts, Calendar, PricingInput } from './model/types.ts';
import { slicesOf, waterfall, WATERFALL_STEPS, type WaterfallStep } from './model/waterfall.ts';
import { type PricedPeriod, priceListedLine, priceSupport, sumPeriods } from './price-line.ts';

export interface Factor {
  numerator: number;
  denominator: number;
  /** For a reader, such as "4/12 + 8/365" or "12 × 11/12". */
  formula: string;
}

export interface BandDetail {
  /** The first unit, or the least volume, of the band. */
  from: number;
  units: number;
  /** Every step of the waterfall, with 4 decimals. Only a line with a promotion has the step `promoted`. */
  unit_prices: Record<WaterfallStep, string> & { promoted?: string };
}

/**
 * Each amount is (Σ unit price × units) × factor. On a support line it is support rate × `support_base` × factor.
 * A credit's amounts are negative, and its cap may hold them nearer to zero.
 */
export interface PeriodDetail {
  /** Counted from 1. */
  year: number;
  start_date: string;
  end_date: string;
  /** On a support line, the units that it covers. */
  quantity: number;
  /** The period's share of a year, whatever the product's calendar. */
  proration: Factor;
  factor: Factor;
  /** Only in a period with free months, where it replaces `factor` for the customer, reseller and net amounts. */
  paid_factor?: Factor;
  /** Empty on a support line. */
  bands: BandDetail[];
  support_base: Amounts | null;
  amounts: Amounts;
  /** The net of a full year at this period's prices and quantity. Null for a one-time purchase. */
  yearly_net: string | null;
}

export interface LineDetail {
  id: string;
  sku: string;
  /** Null on a support line. */
  calendar: Calendar | null;
  parent_id: string | null;
  /** The rates that took effect. A support line shows its parent's. */
  discount_pct: string;
  reseller_pct: string;
  distributor_pct: string;
  uplift_pct: string;
  /** Null but on a support line. */
  m_s_percentage: string | null;
  /** Only on a line with a promotion, and on its support. */
  promotion_pct?: string;
  /** Only on a line that gives units back, and on its support. */
  credit?: true;
  periods: PeriodDetail[];
  amounts: Amounts;
}

function factorOf(calendar: Calendar, { parts, formula }: Share): Factor {
  const fraction = lowestTerms(partsPaid(calendar, parts));
  if (fraction.denominator === 1) return { ...fraction, formula: String(fraction.numerator) };
  if (calendar === 'ANNUAL') return { ...fraction, formula };
  return { ...fraction, formula: /[+-]/.test(formula) ? `12 × (${formula})` : `12 × ${formula}` };
}

function bandsOf(line: ListedLine, span: BillablePeriod, header: Header): BandDetail[] {
  const steps = line.promotion === ONE ? WATERFALL_STEPS : [...WATERFALL_STEPS, 'promoted' as const];
  return slicesOf(line.product, span.year, quantityIn(line, span)).map(({ band, units }) => {
    const exact = waterfall(line, span.year, band, header.discount);
    const prices = steps.map((step) => [step, formatDecimal(digitsAt(exact[step], PRICE_SCALE))]);
    return { from: band.from, units, unit_prices: Object.fromEntries(prices) as BandDetail['unit_prices'] };
  });
}

function periodDetail(line: ListedLine, { span, amounts, yearlyNet }: PricedPeriod, header: Header): PeriodDetail {
  return {
    year: span.year + 1,
    start_date: span.start,
    end_date: span.end,
    quantity: quantityIn(line, span),
    proration: factorOf('ANNUAL', span),
    factor: factorOf(line.product.calendar, span),
    bands: bandsOf(line, span, header),
    support_base: null,
    amounts: formatLevels(amounts, header.decimals),
    yearly_net: yearlyNet === null ? null : formatDecimal(yearlyNet, header.decimals),
  };
}

function listedDetail(line: ListedLine, period: PricedPeriod, header: Header): PeriodDetail {
  const detail = periodDetail(line, period, header);
  const rest = afterFreeMonths(line, period.span);
  return rest ? { ...detail, paid_factor: factorOf(line.product.calendar, rest) } : detail;
}

function supportDetails(
  parent: ListedLine,
  covered: PricedPeriod[],
  own: PricedPeriod[],
  header: Header,
): PeriodDetail[] {
  const isOwned = parent.product.calendar === 'ONE_TIME';
  let [base, quantity] = [NOTHING, 0];
  return own.map((period, index) => {
    base = addLevels(isOwned ? base : NOTHING, covered[index]?.amounts ?? NOTHING);
    quantity = (isOwned ? quantity : 0) + quantityIn(parent, period.span);
    return {
      ...periodDetail(parent, period, header),
      quantity,
      factor: factorOf(isOwned ? 'ANNUAL' : 'ONE_TIME', period.span),
      bands: [],
      support_base: formatLevels(base, header.decimals),
    };
  });
}

export function explainLine(line: Line, { lines, header }: CheckedQuote): LineDetail {
  const listed = line.parentId === null ? line : parentOf(line, lines);
  const isSupport = listed !== line;
  const priced = priceListedLine(listed, header);
  const own = isSupport ? priceSupport(listed, header) : priced;
  const taken = (left: Exact): string => asPercent(minus(ONE, left));
  return {
    id: line.id,
    sku: line.product.sku,
    calendar: isSupport ? null : listed.product.calendar,
    parent_id: line.parentId,
    discount_pct: taken(listed.discount ?? header.discount),
    reseller_pct: taken(listed.reseller),
    distributor_pct: taken(listed.distributor),
    uplift_pct: asPercent(minus(listed.growth[1] ?? ONE, ONE)),
    m_s_percentage: isSupport ? asPercent(header.supportShare) : null,
    ...(listed.promotion !== ONE && { promotion_pct: taken(listed.promotion) }),
    ...(listed.credit && { credit: true }),
    periods: isSupport
      ? supportDetails(listed, priced, own, header)
      : own.map((period) => listedDetail(listed, period, header)),
    amounts: formatLevels(sumPeriods(own), header.decimals),
  };
}

/** For each line in input order, all that a reader needs to recompute its amounts. */
export function explainLines(input: PricingInput): LineDetail[] {
  const quote = readQuote(input);
  return Array.from(quote.lines.values(), (line) => explainLine(line, quote));
}
