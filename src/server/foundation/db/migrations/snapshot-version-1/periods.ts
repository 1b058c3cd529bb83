import type { Proration } from './stored-snapshot.ts';

/** Every proration factor is a whole number of these: 12 months, 365 days and each length of month divide it. */
export const PARTS_OF_A_YEAR = 330_760_080;
const PARTS_OF_A_MONTH = PARTS_OF_A_YEAR / 12;
const PARTS_OF_A_DAY = PARTS_OF_A_YEAR / 365;

export interface Term {
  start: string;
  end: string;
  proration: Proration;
}

/** The days of one contract year that a line covers. */
export interface Period {
  /** Counted from 0. */
  year: number;
  start: string;
  end: string;
  /** Whether it is still running on the last day that the contract has in that year. */
  closesYear: boolean;
  /** Its share of a year, in `PARTS_OF_A_YEAR`. */
  parts: number;
  /** How that share comes about, such as "4/12 + 8/365". */
  formula: string;
}

type Share = Pick<Period, 'parts' | 'formula'>;

const DAY_MS = 86_400_000;
const dateOf = (instant: Date): string => instant.toISOString().slice(0, 10);
const addDays = (date: string, days: number): string => dateOf(new Date(Date.parse(date) + days * DAY_MS));
const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

function addMonths(date: string, months: number): string {
  const from = new Date(date);
  const lastDay = new Date(Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + months + 1, 0));
  lastDay.setUTCDate(Math.min(from.getUTCDate(), lastDay.getUTCDate()));
  return dateOf(lastDay);
}

function lastDayOf(start: string, months: number): string {
  return addDays(addMonths(start, months), -1);
}

function monthsAndDays(anchor: string, offset: number, end: string): { months: number; days: number } {
  const after = addDays(end, 1);
  let months = 0;
  while (addMonths(anchor, offset + months + 1) <= after) months += 1;
  return { months, days: daysBetween(addMonths(anchor, offset + months), after) };
}

function calendarShare(start: string, end: string): Share {
  let parts = 0;
  let wholeMonths = 0;
  const pieces: string[] = [];
  for (let first = `${start.slice(0, 8)}01`; first <= end; first = addMonths(first, 1)) {
    const last = lastDayOf(first, 1);
    const length = daysBetween(first, last) + 1;
    const covered = daysBetween(start > first ? start : first, end < last ? end : last) + 1;
    parts += (PARTS_OF_A_MONTH / length) * covered;
    if (covered === length) wholeMonths += 1;
    else pieces.push(`${covered}/${length}`);
  }
  if (pieces.length === 0) return { parts, formula: `${wholeMonths}/12` };
  return { parts, formula: `(${(wholeMonths > 0 ? [wholeMonths, ...pieces] : pieces).join(' + ')})/12` };
}

function shareOfYear(term: Term, year: number, start: string, end: string): Share {
  const opensYear = start === addMonths(term.start, 12 * year);
  if (opensYear && end === lastDayOf(term.start, 12 * (year + 1))) return { parts: PARTS_OF_A_YEAR, formula: '1' };
  if (term.proration === 'CALENDAR_MONTH') return calendarShare(start, end);
  if (term.proration === 'DAY') {
    const days = daysBetween(start, end) + 1;
    return { parts: days * PARTS_OF_A_DAY, formula: `${days}/365` };
  }
  // Counting from the contract's start lets a contract from 29 February keep its day.
  const { months, days } = opensYear ? monthsAndDays(term.start, 12 * year, end) : monthsAndDays(start, 0, end);
  if (term.proration === 'MONTH') {
    const started = months + Math.sign(days);
    return { parts: started * PARTS_OF_A_MONTH, formula: `${started}/12` };
  }
  const formula = [months > 0 && `${months}/12`, days > 0 && `${days}/365`].filter(Boolean).join(' + ');
  return { parts: months * PARTS_OF_A_MONTH + days * PARTS_OF_A_DAY, formula };
}

/** One period for each contract year that the dates touch. They must lie inside the term. */
export function periodsOf(term: Term, from: string = term.start, to: string = term.end): Period[] {
  const periods: Period[] = [];
  for (let year = 0; addMonths(term.start, 12 * year) <= to; year += 1) {
    const first = addMonths(term.start, 12 * year);
    const last = lastDayOf(term.start, 12 * (year + 1));
    if (last < from) continue;
    const start = from > first ? from : first;
    const end = to < last ? to : last;
    const closesYear = end === last || end === term.end;
    periods.push({ year, start, end, closesYear, ...shareOfYear(term, year, start, end) });
  }
  return periods;
}

export function lowestTerms(parts: number): { numerator: number; denominator: number } {
  let [divisor, rest] = [PARTS_OF_A_YEAR, parts];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return { numerator: parts / divisor, denominator: PARTS_OF_A_YEAR / divisor };
}
