import { addDays, addMonths } from './dates.ts';

/** Both days are included. */
export interface CalendarPeriod {
  from: string;
  to: string;
}

const monthsFrom = (from: string, months: number): CalendarPeriod => ({
  from,
  to: addDays(addMonths(from, months), -1),
});

/** The calendar quarter that holds a day, or the one `offset` quarters later. */
export function quarterOf(date: string, offset: number = 0): CalendarPeriod {
  const quarter = Math.floor((Number(date.slice(5, 7)) - 1) / 3);
  return monthsFrom(addMonths(yearOf(date).from, 3 * (quarter + offset)), 3);
}

/** The calendar year that holds a day, or the one `offset` years later. */
export function yearOf(date: string, offset: number = 0): CalendarPeriod {
  return monthsFrom(addMonths(`${date.slice(0, 4)}-01-01`, 12 * offset), 12);
}
