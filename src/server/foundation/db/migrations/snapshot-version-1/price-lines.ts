import { divideHalfUp, exactOf, tenTo } from './exact.ts';
import { PARTS_OF_A_YEAR, type Period, periodsOf } from './periods.ts';
import type { Calendar, StoredLine, StoredSnapshot } from './stored-snapshot.ts';
import { bandsOf, type ListedLine, PRICE_SCALE, type PricedBand, quantityIn, ratesOf } from './waterfall.ts';

const LEVELS = ['list', 'standard', 'customer', 'reseller', 'net'] as const;
const YEAR = BigInt(PARTS_OF_A_YEAR);

/** In minor units. */
export type Levels = Record<(typeof LEVELS)[number], bigint>;

export interface PricedPeriod {
  period: Period;
  quantity: number;
  /** The calendar that gives the period's factor. */
  calendar: Calendar;
  bands: PricedBand[];
  supportBase: Levels | null;
  amounts: Levels;
  yearlyNet: bigint | null;
}

export interface PricedLine {
  stored: StoredLine;
  /** The line itself or, for support, the line that it covers. */
  listed: ListedLine;
  periods: PricedPeriod[];
}

const levelsOf = (amountAt: (level: keyof Levels) => bigint): Levels =>
  Object.fromEntries(LEVELS.map((level) => [level, amountAt(level)])) as Levels;

export const sum = (values: bigint[]): bigint => values.reduce((total, value) => total + value, 0n);

export const sumPeriods = (periods: PricedPeriod[]): Levels =>
  levelsOf((level) => sum(periods.map(({ amounts }) => amounts[level])));

/** A total is written with exactly its currency's decimals. */
export const decimalsOf = ({ result }: StoredSnapshot): number => exactOf(result.totals.net).scale;

export const supportRateOf = ({ fields, basis }: StoredSnapshot): string =>
  fields.m_s_percentage ?? basis.rates.m_s_percentage;

/** How many times a price is paid in a period, in `PARTS_OF_A_YEAR`. */
export function partsPaid(calendar: Calendar, parts: number): number {
  if (calendar === 'ONE_TIME') return PARTS_OF_A_YEAR;
  return calendar === 'MONTHLY' ? 12 * parts : parts;
}

export function contractPeriods({ fields, basis, result }: StoredSnapshot, from?: string, to?: string): Period[] {
  const proration = fields.proration ?? basis.rates.proration;
  return periodsOf({ start: result.contract_start_date, end: result.contract_end_date, proration }, from, to);
}

function listedLinesOf(snapshot: StoredSnapshot): Map<string, ListedLine> {
  const products = new Map(snapshot.basis.products.map((product) => [product.sku, product]));
  const wholeTerm = contractPeriods(snapshot);
  const listed = new Map<string, ListedLine>();
  for (const stored of snapshot.lines.filter(({ parent_id }) => parent_id === undefined)) {
    const { id, sku, start_date, end_date } = stored;
    const product = products.get(sku);
    if (!product) throw new Error(`A stored revision lacks the product ${sku}.`);
    const periods = start_date || end_date ? contractPeriods(snapshot, start_date, end_date) : wholeTerm;
    listed.set(id, { stored, product, periods, rates: ratesOf(snapshot, stored, product) });
  }
  return listed;
}

function priceListed(snapshot: StoredSnapshot, line: ListedLine, volumes: Map<string, number>): PricedPeriod[] {
  const { calendar, sku } = line.product;
  const divisor = YEAR * tenTo(PRICE_SCALE - decimalsOf(snapshot));
  return line.periods.map((period) => {
    const volume = volumes.get(`${period.year} ${sku}`) ?? 0;
    const bands = bandsOf(line, period, volume, snapshot.basis.rates.price_adjustment);
    const amountOf = (level: keyof Levels, parts: number): bigint => {
      const extended = sum(bands.map(({ units, unit_prices }) => unit_prices[level] * BigInt(units)));
      return divideHalfUp(extended * BigInt(partsPaid(calendar, parts)), divisor);
    };
    return {
      period,
      quantity: quantityIn(line, period),
      calendar,
      bands,
      supportBase: null,
      amounts: levelsOf((level) => amountOf(level, period.parts)),
      yearlyNet: calendar === 'ONE_TIME' ? null : amountOf('net', PARTS_OF_A_YEAR),
    };
  });
}

function priceSupport(snapshot: StoredSnapshot, parent: PricedPeriod[]): PricedPeriod[] {
  const rate = exactOf(supportRateOf(snapshot));
  const shareOf = (amount: bigint, parts: number = PARTS_OF_A_YEAR): bigint =>
    divideHalfUp(amount * rate.digits * BigInt(parts), tenTo(rate.scale + 2) * YEAR);
  return parent.map(({ period, calendar, yearlyNet }, index) => {
    const isOwned = calendar === 'ONE_TIME';
    const covered = parent.slice(isOwned ? 0 : index, index + 1);
    const supportBase = sumPeriods(covered);
    return {
      period,
      quantity: covered.reduce((units, { quantity }) => units + quantity, 0),
      calendar: isOwned ? 'ANNUAL' : 'ONE_TIME',
      bands: [],
      supportBase,
      amounts: levelsOf((level) => shareOf(supportBase[level], isOwned ? period.parts : undefined)),
      yearlyNet: shareOf(yearlyNet ?? supportBase.net),
    };
  });
}

export function priceLines(snapshot: StoredSnapshot): PricedLine[] {
  const lines = listedLinesOf(snapshot);
  const volumes = new Map<string, number>();
  for (const line of lines.values()) {
    for (const period of line.periods) {
      const key = `${period.year} ${line.product.sku}`;
      volumes.set(key, (volumes.get(key) ?? 0) + quantityIn(line, period));
    }
  }
  return snapshot.lines.map((stored) => {
    const listed = lines.get(stored.parent_id ?? stored.id);
    if (!listed) throw new Error(`A stored revision lacks the line that ${stored.sku} covers.`);
    const periods = priceListed(snapshot, listed, volumes);
    return { stored, listed, periods: listed.stored === stored ? periods : priceSupport(snapshot, periods) };
  });
}
