import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { sharesOf } from '../../foundation/money/shares.ts';
import { addDays, daysBetween } from '../../foundation/time/dates.ts';
import type { ContractLine, Entitlement } from './contract.ts';

type Dated = Pick<Entitlement, 'start_date' | 'end_date'>;

export function startsWithin({ start_date }: Pick<Dated, 'start_date'>, period: Dated): boolean {
  return period.start_date <= start_date && start_date <= period.end_date;
}

/** The period that a recurring line was booked for, before any credits cut it. */
export function bookedPeriodOn(
  { entitlements, booked = entitlements }: ContractLine,
  day: string,
): Entitlement | undefined {
  return booked.find((period) => startsWithin({ start_date: day }, period));
}

/** Cuts a period wherever one of the others starts or ends. */
export function cutAtEdges(period: Dated, others: readonly Dated[]): Dated[] {
  const edges = others.flatMap(({ start_date, end_date }) => [start_date, addDays(end_date, 1)]);
  const starts = [...new Set([period.start_date, ...edges])]
    .filter((start_date) => startsWithin({ start_date }, period))
    .sort();
  return starts.map((start_date, index) => {
    const next = starts[index + 1];
    return { start_date, end_date: next ? addDays(next, -1) : period.end_date };
  });
}

/** What is left of the booked net is shared among the parts by their units and days. */
function lessCredits(booked: Entitlement, credits: readonly Entitlement[], decimals: number): Entitlement[] {
  if (credits.length === 0) return [booked];
  const total = (amounts: (string | null)[]): bigint =>
    amounts.reduce((sum, amount) => sum + parseDecimal(amount ?? '0', decimals), 0n);
  const parts = cutAtEdges(booked, credits).map((dates) => {
    const running = [booked, ...credits.filter((credit) => startsWithin(dates, credit))];
    const quantity = running.reduce((units, each) => units + each.quantity, 0);
    const weight = BigInt(quantity) * BigInt(daysBetween(dates.start_date, dates.end_date) + 1);
    return { dates, quantity, weight, yearly: total(running.map(({ yearly_net }) => yearly_net)) };
  });
  const left = total([booked, ...credits].map(({ net }) => net));
  const shareOf = sharesOf(
    left,
    parts.reduce((sum, { weight }) => sum + weight, 0n),
  );
  const { adjustment: _adjustment, ...kept } = booked;
  return parts.map(({ dates, quantity, weight, yearly }) => ({
    ...kept,
    ...dates,
    quantity,
    net: formatDecimal(shareOf(weight), decimals),
    yearly_net: formatDecimal(yearly, decimals),
  }));
}

/** A stored line, with entitlements that say what it still grants after its credits. */
export function netOfCredits<Line extends ContractLine>(line: Line, decimals: number): Line {
  const { entitlements: booked, credits = [] } = line;
  if (credits.length === 0) return line;
  const given = credits.map(({ position: _position, ...credit }) => credit);
  const entitlements =
    line.calendar === 'ONE_TIME'
      ? [...booked, ...given]
      : booked.flatMap((each) =>
          lessCredits(
            each,
            given.filter((credit) => startsWithin(credit, each)),
            decimals,
          ),
        );
  return { ...line, booked, entitlements };
}

/** The part of an amount that belongs to some of its units. */
export function shareOfUnits(amount: bigint, units: number, allUnits: number): bigint {
  return allUnits === 0 ? 0n : divideHalfUp(amount * BigInt(units), BigInt(allUnits));
}
