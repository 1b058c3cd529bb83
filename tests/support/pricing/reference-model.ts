// The pricing rules as plainly as they can be put: days are walked one by one, and slab units counted one by one.
import dayjs from 'dayjs';
import { PRICE_LEVELS, type PricingInput, type PricingLine } from '../../../src/core/reference/pricing/model/types.ts';
import {
  difference,
  type Fraction,
  fraction,
  less,
  more,
  percent,
  product,
  quotient,
  rounded,
  sum,
  written,
} from './fractions.ts';

const DECIMALS = { USD: 2, JPY: 0, KWD: 3, HUF: 2 };
const DAY_MS = 86_400_000;
const day = (date: string) => Date.parse(date) / DAY_MS;
export const dateOf = (number: number) => new Date(number * DAY_MS).toISOString().slice(0, 10);

function remembered(work) {
  const known = new Map();
  return (...args) => {
    const key = args.join();
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key);
  };
}

const monthsOn = remembered((date: string, months: number) =>
  day(dayjs(date).add(months, 'month').format('YYYY-MM-DD')),
);
const daysInMonthOf = remembered((number: number) => dayjs(dateOf(number)).daysInMonth());
const byLevel = (of) => Object.fromEntries(PRICE_LEVELS.map((level) => [level, of(level)]));

type Dates = Pick<PricingInput, 'contract_start_date' | 'contract_length' | 'contract_end_date' | 'proration'>;

export function contractDays({ contract_start_date: start, contract_length, contract_end_date }: Dates) {
  return [day(start), contract_end_date ? day(contract_end_date) : monthsOn(start, contract_length!) - 1] as const;
}

function factorOf({ contract_start_date: start, proration }: Dates, year: number, first: number, last: number) {
  const opens = first === monthsOn(start, 12 * year);
  if (opens && last + 1 === monthsOn(start, 12 * year + 12)) return fraction(1);
  if (proration === 'DAY') return fraction(last - first + 1, 365);
  if (proration === 'CALENDAR_MONTH') {
    const daysByLength = { 28: 0, 29: 0, 30: 0, 31: 0 };
    for (let each = first; each <= last; each++) daysByLength[daysInMonthOf(each)]++;
    return sum(...Object.entries(daysByLength).map(([length, days]) => fraction(days, 12 * Number(length))));
  }
  const mark = (months: number) => (opens ? monthsOn(start, 12 * year + months) : monthsOn(dateOf(first), months));
  const months = Array.from({ length: 13 }, (_, count) => count).findLast((count) => mark(count) <= last + 1)!;
  const days = last + 1 - mark(months);
  if (proration === 'MONTH') return fraction(months + (days > 0 ? 1 : 0), 12);
  return sum(fraction(months, 12), fraction(days, 365));
}

export function periodsOf(input: Dates, line: Pick<PricingLine, 'start_date' | 'end_date'>) {
  const [start, end] = contractDays(input);
  return [0, 1, 2, 3, 4].flatMap((year) => {
    const first = Math.max(
      monthsOn(input.contract_start_date, 12 * year),
      line.start_date ? day(line.start_date) : start,
    );
    const last = Math.min(
      monthsOn(input.contract_start_date, 12 * year + 12) - 1,
      line.end_date ? day(line.end_date) : end,
    );
    return first <= last ? [{ year, first, last, factor: factorOf(input, year, first, last) }] : [];
  });
}

const productOf = (input: PricingInput, line: PricingLine) => input.products.find(({ sku }) => sku === line.sku)!;

function quantityOf(input: PricingInput, line: PricingLine, year: number) {
  const years = periodsOf({ ...input, proration: 'DAY' }, line).map((period) => period.year);
  if (!years.includes(year)) return 0;
  if (line.quantities) return line.quantities[year] ?? 0;
  return productOf(input, line).calendar === 'ONE_TIME' && year !== years[0] ? 0 : line.quantity!;
}

function unitsByBand(input: PricingInput, line: PricingLine, year: number) {
  const { tiers } = productOf(input, line);
  const quantity = quantityOf(input, line, year);
  const bandAt = (count: number) => tiers?.bands.findLast(({ from }) => from <= count);
  if (tiers?.mode !== 'SLAB') {
    const peers = input.lines.filter(({ sku, credit }) => sku === line.sku && !credit);
    return new Map([[bandAt(peers.reduce((count, peer) => count + quantityOf(input, peer, year), 0)), quantity]]);
  }
  const units = new Map();
  for (let unit = 1; unit <= quantity; unit++) units.set(bandAt(unit), (units.get(bandAt(unit)) ?? 0) + 1);
  return units;
}

function unitPrices(input: PricingInput, line: PricingLine, year: number, band) {
  const { calendar, list_price, discountable = true } = productOf(input, line);
  const growth = product(...Array(calendar === 'ONE_TIME' ? 0 : year).fill(more(line.uplift_pct ?? input.uplift_pct)));
  const list = product(fraction(list_price!), more(input.price_adjustment), growth);
  const volume = band?.unit_price
    ? product(fraction(band.unit_price), more(input.price_adjustment), growth)
    : product(list, less(band?.discount_pct));
  const channel = discountable ? input.sales_channel : 'DIRECT';
  const toReseller = less(channel === 'T1' || channel === 'T2' ? (line.reseller_pct ?? input.reseller_pct) : '0');
  const toNet = less(channel === 'T2' ? (line.distributor_pct ?? input.distributor_pct) : '0');
  const promoted = product(volume, less(line.promotion_pct));
  const offered = line.unit_list_price ? product(fraction(line.unit_list_price), growth) : promoted;
  const customer = product(offered, less(line.discount_pct ?? (discountable ? input.discount_pct : '0')));
  const granted = line.baseline_unit_price ? product(fraction(line.baseline_unit_price), growth) : promoted;
  const standard = product(granted, toReseller, toNet);
  const baseline = product(standard, less(discountable && !line.baseline_unit_price ? input.discount_pct : '0'));
  return {
    list,
    standard,
    baseline,
    customer,
    reseller: product(customer, toReseller),
    net: product(customer, toReseller, toNet),
  };
}

const parentOf = (input: PricingInput, line: PricingLine) =>
  input.lines.find(({ id }) => id === line.parent_id) ?? line;

/** The first day that a line, or its support, is paid for when it has free months. */
function firstPaidDay(input: PricingInput, line: PricingLine) {
  const { calendar, discountable = true } = productOf(input, parentOf(input, line));
  return calendar !== 'ONE_TIME' && discountable
    ? monthsOn(input.contract_start_date, input.free_months ?? 0)
    : -Infinity;
}

function paidFactor(input: PricingInput, line: PricingLine, { first, last, factor }) {
  if (first >= firstPaidDay(input, line)) return factor;
  const sinceStart = factorOf(input, 0, day(input.contract_start_date), last);
  const rest = difference(sinceStart, fraction(input.free_months!, 12));
  return last < firstPaidDay(input, line) || rest[0] < 0n ? fraction(0) : rest;
}

/** A line's amount at one level, period by period. */
function amountsOf(input: PricingInput, line: PricingLine, level: string, round = rounded): Fraction[] {
  const decimals = DECIMALS[input.currency_code];
  if (line.parent_id) {
    const parent = parentOf(input, line);
    const amounts = amountsOf(input, parent, level, round);
    return periodsOf(input, parent).map(({ factor }, index) => {
      const isOwned = productOf(input, parent).calendar === 'ONE_TIME';
      const base = isOwned ? product(sum(...amounts.slice(0, index + 1)), factor) : amounts[index]!;
      return round(product(base, percent(input.m_s_percentage)), decimals);
    });
  }
  return periodsOf(input, line).map((period) => {
    const { year } = period;
    const factor = ['customer', 'reseller', 'net'].includes(level) ? paidFactor(input, line, period) : period.factor;
    const sign = fraction(line.credit ? -1 : 1);
    const bands = [...unitsByBand(input, line, year)];
    const extended = bands.map(([band, units]) =>
      product(round(unitPrices(input, line, year, band)[level], 4), fraction(units)),
    );
    const paid = { ONE_TIME: fraction(1), ANNUAL: factor, MONTHLY: product(factor, fraction(12)) };
    return round(product(sign, sum(...extended), paid[productOf(input, line).calendar!]), decimals);
  });
}

export function referencePrice(input: PricingInput) {
  const money = (amount: Fraction) => written(amount, DECIMALS[input.currency_code]);
  const lines = input.lines.map((line) => ({
    id: line.id,
    ...byLevel((level) => money(sum(...amountsOf(input, line, level)))),
  }));
  const adjustment = (level) => fraction(level === 'list' || level === 'standard' ? '0' : (input.adjustment ?? '0'));
  return {
    lines,
    totals: byLevel((level) => money(sum(adjustment(level), ...lines.map((line) => fraction(line[level]))))),
  };
}

export function referenceDiscretionary(offer: PricingInput, baseline: PricingInput) {
  const unrounded = (input, level) =>
    input.lines
      .filter((line) => !parentOf(input, line).credit)
      .map((line) => amountsOf(input, line, level, (value) => value));
  const [nets, dues] = [unrounded(offer, 'net'), unrounded(baseline, 'baseline')];
  const given = (net, due) =>
    due[0] === 0n ? '0.00' : written(product(difference(fraction(1), quotient(net, due)), fraction(100)), 2);
  const [net, due] = [sum(...nets.flat(), fraction(offer.adjustment ?? '0')), sum(...dues.flat())];
  const ofPeriods = unrounded({ ...offer, free_months: 0 }, 'net').flatMap((periods, line) =>
    periods.map((each, period) => given(each, dues[line][period])),
  );
  const ofTerms = nets.map((periods, line) => given(sum(...periods), sum(...dues[line])));
  return {
    quote_pct: given(net, due),
    worst_line_pct: [...ofPeriods, ...ofTerms].sort((left, right) => Number(right) - Number(left))[0] ?? '0.00',
    given_away: written(difference(due, net), DECIMALS[offer.currency_code]),
  };
}

/** The parts of one period's amount, as pairs of a day and an amount. */
function spread(input: PricingInput, line: PricingLine, { first, last }, amount: Fraction) {
  const months = { ANNUAL: 12, QUARTERLY: 3, MONTHLY: 1 }[input.billing_frequency ?? 'ANNUAL'];
  const marks = Array.from({ length: 62 }, (_, month) => monthsOn(input.contract_start_date, month));
  const invoices = new Map();
  for (let each = Math.max(first, firstPaidDay(input, line)); each <= last; each++) {
    const month = marks.findLastIndex((mark) => mark <= each);
    const invoice = invoices.get(Math.floor(month / months)) ?? { day: each, weight: fraction(0) };
    invoice.weight = sum(invoice.weight, fraction(1, marks[month + 1] - marks[month]));
    invoices.set(Math.floor(month / months), invoice);
  }
  const weights = [...invoices.values()].map(({ weight }) => weight);
  const through = (count) =>
    rounded(product(amount, quotient(sum(...weights.slice(0, count)), sum(...weights))), DECIMALS[input.currency_code]);
  return [...invoices.values()].map((invoice, index) => [invoice.day, difference(through(index + 1), through(index))]);
}

/** The schedule of a quote with no adjustment. */
export function referenceSchedule(input: PricingInput, level: string) {
  const dues = new Map();
  for (const line of input.lines) {
    const periods = periodsOf(input, parentOf(input, line));
    amountsOf(input, line, level).forEach((amount, index) => {
      let parts = [[periods[index].first, amount]];
      if (input.billing_frequency === 'UPFRONT') parts = [[periods[0].first, amount]];
      else if (productOf(input, line).calendar !== 'ONE_TIME') parts = spread(input, line, periods[index], amount);
      for (const [each, part] of parts) dues.set(each, sum(dues.get(each) ?? fraction(0), part));
    });
  }
  return [...dues]
    .filter(([, amount]) => amount[0] !== 0n)
    .sort(([left], [right]) => left - right)
    .map(([each, amount]) => ({ date: dateOf(each), amount: written(amount, DECIMALS[input.currency_code]) }));
}
