import { divideHalfUp, formatDecimal } from '../../foundation/money/decimal.ts';
import { afterFreeMonths, type Line } from './input/read-line.ts';
import { type CheckedQuote, parentOf, readQuote } from './input/read-quote.ts';
import type { SettledCredits } from './input/read-settled-credits.ts';
import { readChoice } from './input/read-values.ts';
import { createInstallmentPlanner, type InstallmentPlanner } from './model/installments.ts';
import { PAID_LEVELS, type PaidLevel, type PricingInput } from './model/types.ts';
import { type PricedPeriod, priceLine, sumPeriods } from './price-line.ts';
import type { Invoice } from './result.ts';
import { checkAdjustment, creditOf } from './tally.ts';

/** Amounts in minor units, by the day on which they fall. */
type Dues = Map<string, bigint>;

function addDue(dues: Dues, date: string, amount: bigint): void {
  dues.set(date, (dues.get(date) ?? 0n) + amount);
}

/** Rounds the running total instead of each part, so that the parts add up to the amount. */
function spread(dues: Dues, amount: bigint, installments: ReturnType<InstallmentPlanner>): void {
  let billed = 0n;
  for (const { date, weightSoFar, wholeWeight } of installments) {
    const dueSoFar = divideHalfUp(amount * weightSoFar, wholeWeight);
    addDue(dues, date, dueSoFar - billed);
    billed = dueSoFar;
  }
}

interface Billing {
  quote: CheckedQuote;
  level: PaidLevel;
  installmentsOf: InstallmentPlanner;
  dues: Dues;
}

function billLine(line: Line, periods: readonly PricedPeriod[], { quote, level, installmentsOf, dues }: Billing): void {
  const listed = line.parentId === null ? line : parentOf(line, quote.lines);
  const isPurchase = listed === line && listed.product.calendar === 'ONE_TIME';
  const upfrontDay = quote.header.billing === 'UPFRONT' ? listed.spans[0]?.start : undefined;
  for (const { span, amounts } of periods) {
    const amount = amounts[level];
    if (amount === 0n) continue;
    if (upfrontDay || isPurchase) {
      addDue(dues, upfrontDay ?? span.start, amount);
      continue;
    }
    spread(dues, amount, installmentsOf(span, afterFreeMonths(listed, span) !== null));
  }
}

/**
 * A credit comes off the invoices of the contract that it belongs to. If that was paid up front, it is dated on its
 * earliest day.
 */
function billCredits({ terms, periods }: SettledCredits, { level, dues }: Billing): void {
  const installmentsOf = createInstallmentPlanner(terms);
  const firstDay = periods.reduce((first, { span }) => (span.start < first ? span.start : first), terms.end);
  for (const { span, amounts, yearlyNet, hasFreeMonths } of periods) {
    if (terms.billing === 'UPFRONT') addDue(dues, firstDay, amounts[level]);
    else if (yearlyNet === null) addDue(dues, span.start, amounts[level]);
    else spread(dues, amounts[level], installmentsOf(span, hasFreeMonths));
  }
}

function inDateOrder(dues: Dues): [string, bigint][] {
  return [...dues].sort(([left], [right]) => (left < right ? -1 : 1));
}

/** The adjustment comes off the earliest invoices, taking none below zero. Any rest falls on the contract's start. */
function takeAdjustment({ quote: { header }, dues }: Billing): void {
  let rest = -header.adjustment;
  for (const [date, amount] of inDateOrder(dues)) {
    if (amount <= 0n) continue;
    const taken = amount < rest ? amount : rest;
    addDue(dues, date, -taken);
    rest -= taken;
  }
  addDue(dues, header.start, -rest);
}

export function scheduleOf(quote: CheckedQuote, level: PaidLevel): Invoice[] {
  const { header } = quote;
  const billing: Billing = { quote, level, installmentsOf: createInstallmentPlanner(header), dues: new Map() };
  let { net } = creditOf(header);
  if (header.credits) billCredits(header.credits, billing);
  for (const line of quote.lines.values()) {
    const periods = priceLine(line, quote);
    net += sumPeriods(periods).net;
    billLine(line, periods, billing);
  }
  checkAdjustment(net, header);
  takeAdjustment(billing);
  return inDateOrder(billing.dues)
    .filter(([, amount]) => amount !== 0n)
    .map(([date, amount]) => ({ date, amount: formatDecimal(amount, header.decimals) }));
}

/** The invoices of a quote, in advance and in date order. They add up to the total of the level exactly. */
export function billingSchedule(input: PricingInput, level: PaidLevel = 'net'): Invoice[] {
  return scheduleOf(readQuote(input), readChoice(level, 'level', PAID_LEVELS));
}
