import { type BillablePeriod, billablePeriodsOf } from '../model/billable-periods.ts';
import { addLevels, type Levels, NOTHING } from '../model/levels.ts';
import { PRICE_LEVELS } from '../model/types.ts';
import { type Header, readHeader, readMinorUnits } from './read-header.ts';
import { isFields, readDate, readFlag, readList, refuse } from './read-values.ts';

interface SettledPeriod {
  span: BillablePeriod;
  amounts: Levels;
  yearlyNet: bigint | null;
  hasFreeMonths: boolean;
}

/** Credits whose amounts are known, with what they take off the quote's figures. */
export interface SettledCredits {
  /** The terms of the contract that is credited. */
  terms: Header;
  periods: SettledPeriod[];
  /** By the quote's contract year, like `closingRates`. */
  years: Levels[];
  oneTimeNet: bigint;
  recurringNet: bigint;
  closingRates: bigint[];
}

const FIELD = 'settled_credits.periods';

function readPeriod(period: unknown, terms: Header): SettledPeriod {
  if (!isFields(period) || !isFields(period.amounts)) refuse(FIELD, 'must each have dates and amounts');
  const [start, end] = [readDate(period.start_date, FIELD), readDate(period.end_date, FIELD)];
  const isInside = terms.start <= start && start <= end && end <= terms.end;
  const [span, another] = isInside ? billablePeriodsOf(terms, start, end) : [];
  if (!span || another) refuse(FIELD, 'must each lie within one year of the credited contract');
  function readAmount(value: unknown): bigint {
    const amount = readMinorUnits(value, FIELD, terms.decimals);
    return amount <= 0n ? amount : refuse(FIELD, 'must have amounts of zero or less');
  }
  const { amounts, yearly_net, has_free_months = false } = period;
  return {
    span,
    amounts: Object.fromEntries(PRICE_LEVELS.map((level) => [level, readAmount(amounts[level])])) as Levels,
    yearlyNet: yearly_net == null ? null : readAmount(yearly_net),
    hasFreeMonths: readFlag(has_free_months, FIELD) && (span.afterFreeMonths?.parts ?? 0) > 0,
  };
}

/** Credits from a contract with another start come off the first year, and leave the recurring figures alone. */
export function readSettledCredits(input: unknown, header: Header): SettledCredits {
  if (!isFields(input)) refuse('settled_credits', 'must be an object');
  const terms = readHeader({ ...input, currency_code: header.currency });
  const isSameTerm = terms.start === header.start && terms.end === header.end;
  const periods = readList(input.periods, FIELD).map((period) => readPeriod(period, terms));
  const [years, closingRates] = [header.spans.map(() => NOTHING), header.spans.map(() => 0n)];
  let [oneTimeNet, recurringNet] = [0n, 0n];
  for (const { span, amounts, yearlyNet } of periods) {
    const year = isSameTerm ? span.year : 0;
    years[year] = addLevels(years[year] ?? NOTHING, amounts);
    if (yearlyNet === null) oneTimeNet += amounts.net;
    else if (isSameTerm) {
      recurringNet += amounts.net;
      if (span.closesYear) closingRates[year] = (closingRates[year] ?? 0n) + yearlyNet;
    }
  }
  return { terms, periods, years, oneTimeNet, recurringNet, closingRates };
}
