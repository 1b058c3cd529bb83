// Calendar dates are `YYYY-MM-DD` strings with no time zone, and instants are ISO 8601 strings in UTC,
// so both compare and sort as text.

const DAY_MS = 86_400_000;
export const DAY_MINUTES = 24 * 60;

const midnight = (date: string): Date => new Date(`${date}T00:00:00Z`);
const dateOf = (instant: Date): string => instant.toISOString().slice(0, 10);

export function isIsoDate(text: string): boolean {
  if (!/^(19|2\d)\d{2}-\d{2}-\d{2}$/.test(text)) return false;
  const parsed = midnight(text);
  return !Number.isNaN(parsed.getTime()) && dateOf(parsed) === text;
}

export function addDays(date: string, days: number): string {
  return dateOf(new Date(midnight(date).getTime() + days * DAY_MS));
}

/** Keeps the day of the month, or takes the month's last day when there is no such day. */
export function addMonths(date: string, months: number): string {
  const from = midnight(date);
  const lastDay = new Date(Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + months + 1, 0));
  lastDay.setUTCDate(Math.min(from.getUTCDate(), lastDay.getUTCDate()));
  return dateOf(lastDay);
}

/** Zero for the same day, and negative when `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return (midnight(to).getTime() - midnight(from).getTime()) / DAY_MS;
}

/** The date that a calendar in the time zone shows at that instant. */
export function dateIn(instant: string, timeZone: string = 'UTC'): string {
  return timeZone === 'UTC' ? instant.slice(0, 10) : new Date(instant).toLocaleDateString('sv-SE', { timeZone });
}

export function addMinutes(instant: string, minutes: number): string {
  return new Date(Date.parse(instant) + minutes * 60_000).toISOString();
}
