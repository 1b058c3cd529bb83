import { divideHalfUp, formatDecimal, formatPercent } from './exact.ts';
import { lowestTerms, PARTS_OF_A_YEAR, type Period } from './periods.ts';
import {
  contractPeriods,
  decimalsOf,
  partsPaid,
  type PricedPeriod,
  priceLines,
  sum,
  sumPeriods,
  supportRateOf,
} from './price-lines.ts';
import type { Calendar, StoredSnapshot } from './stored-snapshot.ts';
import { PRICE_SCALE } from './waterfall.ts';

function formatAll(figures: Record<string, bigint>, scale: number): Record<string, string> {
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, formatDecimal(value, scale)]));
}

function factorOf(calendar: Calendar, { parts, formula }: Period): object {
  const fraction = lowestTerms(partsPaid(calendar, parts));
  if (fraction.denominator === 1) return { ...fraction, formula: String(fraction.numerator) };
  if (calendar === 'ANNUAL') return { ...fraction, formula };
  return { ...fraction, formula: formula.includes('+') ? `12 × (${formula})` : `12 × ${formula}` };
}

function explainPeriod(priced: PricedPeriod, decimals: number): object {
  const { period, quantity, calendar, bands, supportBase, amounts, yearlyNet } = priced;
  return {
    year: period.year + 1,
    start_date: period.start,
    end_date: period.end,
    quantity,
    proration: factorOf('ANNUAL', period),
    factor: factorOf(calendar, period),
    bands: bands.map((band) => ({ ...band, unit_prices: formatAll(band.unit_prices, PRICE_SCALE) })),
    support_base: supportBase && formatAll(supportBase, decimals),
    amounts: formatAll(amounts, decimals),
    yearly_net: yearlyNet === null ? null : formatDecimal(yearlyNet, decimals),
  };
}

/** The explained lines of a version 2 snapshot. */
export function explainSnapshot(snapshot: StoredSnapshot): { id: string }[] {
  const decimals = decimalsOf(snapshot);
  const isOneYear = contractPeriods(snapshot).length === 1;
  return priceLines(snapshot).map(({ stored, listed: { product, rates }, periods }) => {
    const isSupport = stored.parent_id !== undefined;
    return {
      id: stored.id,
      sku: stored.sku,
      calendar: isSupport ? null : product.calendar,
      parent_id: stored.parent_id ?? null,
      discount_pct: formatPercent(rates.discount_pct),
      reseller_pct: formatPercent(rates.reseller_pct),
      distributor_pct: formatPercent(rates.distributor_pct),
      uplift_pct: isOneYear ? '0' : formatPercent(rates.uplift_pct),
      m_s_percentage: isSupport ? formatPercent(supportRateOf(snapshot)) : null,
      periods: periods.map((period) => explainPeriod(period, decimals)),
      amounts: formatAll(sumPeriods(periods), decimals),
    };
  });
}

/** The figures of revenue without the distributor, which makes the net the reseller's price. */
export function resellerRevenueOf(snapshot: StoredSnapshot): Record<string, string> {
  const lines = priceLines({ ...snapshot, fields: { ...snapshot.fields, sales_channel: 'T1' } });
  const periods = lines.flatMap((line) => line.periods);
  const recurring = periods.filter(({ yearlyNet }) => yearlyNet !== null);
  const years = contractPeriods(snapshot);
  const closingRate = (year: number): bigint =>
    sum(recurring.map(({ period, yearlyNet }) => (period.year === year && period.closesYear ? (yearlyNet ?? 0n) : 0n)));
  const recurringNet = sumPeriods(recurring).net;
  const length = sum(years.map(({ parts }) => BigInt(parts)));
  const figures = {
    one_time_net: sumPeriods(periods).net - recurringNet,
    annual_contract_value: divideHalfUp(recurringNet * BigInt(PARTS_OF_A_YEAR), length),
    first_year_recurring: closingRate(0),
    exit_recurring: closingRate(years.length - 1),
  };
  return formatAll(figures, decimalsOf(snapshot));
}
