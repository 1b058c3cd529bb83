import { readDate } from '../../../../core/foundation/spreadsheets/read-date.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';

/** The year has to be whole, or "15-Feb-20" would count as a day in 2020 while 2027 is still being typed. */
const HAS_WHOLE_YEAR = /(?<!\d)(\d{4}|\d{8})(?!\d)/;

/** The ISO date that the text means. It is empty when the text is empty, or when there is a problem. */
export function readTypedDate(typed: string): { date: string; problem?: string } {
  const text = typed.trim();
  if (text === '') return { date: '' };
  const { dmy, mdy, isDotted } = HAS_WHOLE_YEAR.test(text) ? readDate(text) : {};
  if (dmy && mdy && dmy !== mdy && !isDotted) {
    return { date: '', problem: `This could be ${formatDate(dmy)} or ${formatDate(mdy)}. Write the month’s name.` };
  }
  const date = dmy ?? mdy;
  return date ? { date } : { date: '', problem: 'This is not a date. Write it like 15-Feb-2027.' };
}
