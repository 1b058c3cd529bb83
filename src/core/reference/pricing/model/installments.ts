import { addDays, addMonths, daysBetween } from '../../../foundation/time/dates.ts';
import type { BillableTerm } from './billable-periods.ts';
import { lastDayOf, PARTS_OF_A_YEAR, type Period } from './periods.ts';
import type { BillingFrequency } from './types.ts';

/** One invoice of a period. By its date, `weightSoFar` / `wholeWeight` of the period's amount has been billed. */
export interface Installment {
  date: string;
  weightSoFar: bigint;
  wholeWeight: bigint;
}

export type InstallmentPlanner = (period: Period, hasFreeMonths: boolean) => readonly Installment[];

type BillingTerm = BillableTerm & { billing: BillingFrequency };

const MONTHS_PER_INVOICE: Record<BillingFrequency, number> = { ANNUAL: 12, QUARTERLY: 3, MONTHLY: 1, UPFRONT: 12 };

/** The weight of a whole contract month. Every length of month divides it. */
const MONTH_WEIGHT = PARTS_OF_A_YEAR / 12;

function planInstallments(term: BillingTerm, period: Period, hasFreeMonths: boolean): Installment[] {
  const firstPaidDay = hasFreeMonths && term.free ? addDays(term.free.lastDay, 1) : period.start;
  const invoices = new Map<number, { date: string; weightSoFar: bigint }>();
  let weightSoFar = 0n;
  for (let month = 12 * period.year; month < 12 * (period.year + 1); month += 1) {
    const [first, last] = [addMonths(term.start, month), lastDayOf(term.start, month + 1)];
    const from = firstPaidDay > first ? firstPaidDay : first;
    const to = period.end < last ? period.end : last;
    if (from > to) continue;
    weightSoFar += BigInt((MONTH_WEIGHT / (daysBetween(first, last) + 1)) * (daysBetween(from, to) + 1));
    const invoice = Math.floor(month / MONTHS_PER_INVOICE[term.billing]);
    invoices.set(invoice, { date: invoices.get(invoice)?.date ?? from, weightSoFar });
  }
  return Array.from(invoices.values(), (invoice) => ({ ...invoice, wholeWeight: weightSoFar }));
}

/** Lines with the same dates share their periods, so each period is planned once. */
export function createInstallmentPlanner(term: BillingTerm): InstallmentPlanner {
  const [withFreeMonths, withNone] = [new Map<Period, Installment[]>(), new Map<Period, Installment[]>()];
  return (period, hasFreeMonths) => {
    const plans = hasFreeMonths ? withFreeMonths : withNone;
    const plan = plans.get(period) ?? planInstallments(term, period, hasFreeMonths);
    plans.set(period, plan);
    return plan;
  };
}
