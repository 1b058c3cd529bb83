import dayjs from 'dayjs';
import relativeTime from 'dayjs/plugin/relativeTime.js';

dayjs.extend(relativeTime);

/** "15-Apr-2027" */
export function formatDate(date: string): string {
  return dayjs(date).format('DD-MMM-YYYY');
}

/** "15-Apr-2027 02:30 PM UTC", in the reader's time zone unless one is given. */
export function formatInstant(instant: string, timeZone?: string): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    day: '2-digit',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZone,
    timeZoneName: 'short',
  }).formatToParts(new Date(instant));
  const part = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${part.day}-${part.month}-${part.year} ${part.hour}:${part.minute} ${part.dayPeriod} ${part.timeZoneName}`;
}

/** "3 days ago". The units change at 45 seconds, 45 minutes, 22 hours, 26 days and 11 months. */
export function formatRelative(instant: string, now: Date): string {
  return dayjs(instant).from(now);
}
