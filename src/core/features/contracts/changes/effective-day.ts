import { addDays, addMonths } from '../../../foundation/time/dates.ts';
import { formatDate } from '../../../foundation/time/format.ts';
import type { ContractChange, ContractTerms } from '../../../quote/changes/contract-change.ts';
import type { Contract } from '../contract.ts';

/** The first day of a contract month that is not before the given day. */
function nextMonthStart({ contract_start_date }: ContractTerms, day: string): string {
  let months = 0;
  while (addMonths(contract_start_date, months) < day) months += 1;
  return addMonths(contract_start_date, months);
}

/** Why a change cannot take effect on a day. */
export function effectiveDayProblem(
  kind: ContractChange['kind'],
  terms: ContractTerms,
  day: string,
): string | undefined {
  const { contract_start_date: start, contract_end_date: end } = terms;
  const first = kind === 'change' ? start : addDays(start, 1);
  if (day < first || day > end) return `Choose a day from ${formatDate(first)} to ${formatDate(end)}.`;
  const next = nextMonthStart(terms, day);
  if (terms.proration !== 'MONTH' || next === day) return undefined;
  const example = next <= end ? `, such as ${formatDate(next)}` : '';
  return `This contract counts whole months. Choose the first day of one of its months${example}.`;
}

/** The contract as an early renewal leaves it, ending on the day before the new term. */
export function endedBefore<Ended extends Contract>(contract: Ended, day: string): Ended {
  return { ...contract, end_date: addDays(day, -1) };
}
