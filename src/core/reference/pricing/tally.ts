import { divideHalfUp, formatDecimal } from '../../foundation/money/decimal.ts';
import type { Header } from './input/read-header.ts';
import { refuse } from './input/read-values.ts';
import { addLevels, formatLevels, type Levels, NOTHING } from './model/levels.ts';
import { PARTS_OF_A_YEAR } from './model/periods.ts';
import { negatePeriods, type PricedPeriod, sumPeriods } from './price-line.ts';
import type { PricedLine, PricingSummary } from './result.ts';

/** Running sums over the lines of a quote. */
export interface Tally {
  years: Levels[];
  oneTimeNet: bigint;
  /** For each contract year, the yearly net of what is in force on its last day. */
  closingRates: bigint[];
}

export function emptyTally(header: Header): Tally {
  return { years: header.spans.map(() => NOTHING), oneTimeNet: 0n, closingRates: header.spans.map(() => 0n) };
}

export function addToTally(tally: Tally, periods: readonly PricedPeriod[]): void {
  const { years, closingRates } = tally;
  for (const { span, amounts, yearlyNet } of periods) {
    years[span.year] = addLevels(years[span.year] ?? NOTHING, amounts);
    if (yearlyNet === null) tally.oneTimeNet += amounts.net;
    else if (span.closesYear) closingRates[span.year] = (closingRates[span.year] ?? 0n) + yearlyNet;
  }
}

export function takeFromTally(tally: Tally, periods: readonly PricedPeriod[]): void {
  addToTally(tally, negatePeriods(periods));
}

function sumOfLines(tally: Tally): Levels {
  return tally.years.reduce(addLevels, NOTHING);
}

export function pricedLine(id: string, periods: readonly PricedPeriod[], decimals: number): PricedLine {
  const { list, standard, customer, reseller, net } = formatLevels(sumPeriods(periods), decimals);
  return { id, list, standard, customer, reseller, net };
}

/** Credits may leave a total below zero, but an adjustment may not. */
export function checkAdjustment(net: bigint, { adjustment, decimals }: Header): void {
  if (adjustment === 0n || net + adjustment >= 0n) return;
  refuse('adjustment', `must not take the net total of ${formatDecimal(net, decimals)} below zero`);
}

/** What the settled credits take off the totals. */
export function creditOf({ credits }: Header): Levels {
  return credits?.years.reduce(addLevels, NOTHING) ?? NOTHING;
}

export function summarize(tally: Tally, header: Header): PricingSummary {
  const { adjustment, decimals, spans, credits } = header;
  const money = (amount: bigint = 0n, credited: bigint = 0n): string => formatDecimal(amount + credited, decimals);
  const [charged, credit] = [sumOfLines(tally), creditOf(header)];
  const sum = addLevels(charged, credit);
  checkAdjustment(sum.net, header);
  const totals = addLevels(sum, { ...NOTHING, customer: adjustment, reseller: adjustment, net: adjustment });
  const length = BigInt(header.valuedSpans.reduce((parts, span) => parts + span.parts, 0));
  const perYear = (net: bigint = 0n): bigint => divideHalfUp(net * BigInt(PARTS_OF_A_YEAR), length);
  return {
    currency_code: header.currency,
    contract_start_date: header.start,
    contract_end_date: header.end,
    adjustment: money(adjustment),
    totals: formatLevels(totals, decimals),
    years: spans.map(({ year, start, end }) => ({
      year: year + 1,
      start_date: start,
      end_date: end,
      ...formatLevels(addLevels(tally.years[year] ?? NOTHING, credits?.years[year] ?? NOTHING), decimals),
    })),
    one_time_net: money(tally.oneTimeNet, credits?.oneTimeNet),
    annual_contract_value: money(perYear(charged.net - tally.oneTimeNet), perYear(credits?.recurringNet)),
    first_year_recurring: money(tally.closingRates[0], credits?.closingRates[0]),
    exit_recurring: money(tally.closingRates.at(-1), credits?.closingRates.at(-1)),
    ...(credits && {
      credit: {
        ...formatLevels(credit, decimals),
        annual_contract_value: money(perYear(credits.recurringNet)),
        first_year_recurring: money(credits.closingRates[0]),
        exit_recurring: money(credits.closingRates.at(-1)),
      },
    }),
  };
}
