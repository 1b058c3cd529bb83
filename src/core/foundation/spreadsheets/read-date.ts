import { addDays, isIsoDate } from '../time/dates.ts';
import { keywordOf, narrowed } from './clean-text.ts';

/** A written date, with the day that it means under each order of day and month in which it is valid. */
export interface WrittenDate {
  dmy?: string;
  mdy?: string;
  /** A date that is written with dots normally has its day first. */
  isDotted?: boolean;
}

// English, German, French, Spanish, Italian and Dutch. Any start of three letters or more that fits one month will do.
const MONTHS = [
  'january januar janner janvier enero gennaio januari',
  'february februar fevrier febrero febbraio februari',
  'march marz maerz mrz mars marzo maart mrt',
  'april avril abril aprile',
  'may mai mayo maggio mei',
  'june juni juin junio giugno',
  'july juli juillet julio luglio',
  'august aout agosto augustus',
  'september septembre septiembre settembre',
  'october oktober octobre octubre ottobre',
  'november novembre noviembre',
  'december dezember decembre diciembre dicembre',
].map((names) => names.split(' '));

const TIME =
  /(?:T|,? )\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)? ?(?:[ap]m)?$|[T ]00:00(?::00(?:\.0+)?)? ?(?:Z|UTC|[+-][\d:]+)$/i;
const WEEKDAY = /^\p{L}+\.?, (?=\d|\p{L})/u;

function monthNamed(name: string): number {
  const start = keywordOf(name);
  const fits = MONTHS.map((names) => start.length >= 3 && names.some((month) => month.startsWith(start)));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) + 1 : 0;
}

function dateOf(year: string, month: string | number, day: string): string | undefined {
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = `${fullYear}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isIsoDate(date) ? date : undefined;
}

/** A spreadsheet's count of days, between 1954 and 2119. Any other number is unlikely to be meant as a date. */
export function dateOfSerial(serial: number): string | undefined {
  return serial >= 20_000 && serial < 80_000 ? addDays('1899-12-30', Math.floor(serial)) : undefined;
}

function inAnyOrder(text: string): string | undefined {
  if (/^\d{5}([.,]\d+)?$/.test(text)) return dateOfSerial(Number.parseInt(text));
  if (/^\d{8}$/.test(text)) return dateOf(text.slice(0, 4), text.slice(4, 6), text.slice(6));
  const words = text.replace(/(?<=\d)(st|nd|rd|th|er)\b|\b(of|de)\b|[年月日]/gi, ' ').match(/\d+|\p{L}+/gu) ?? [];
  const [first = '', second = '', third = ''] = words;
  if (words.length !== 3) return undefined;
  if (/^\d{4}$/.test(first)) return dateOf(first, /\d/.test(second) ? second : monthNamed(second), third);
  return /\d/.test(first) ? dateOf(third, monthNamed(second), first) : dateOf(third, monthNamed(first), second);
}

export function readDate(written: string): WrittenDate {
  if (written.length > 60) return {};
  const text = narrowed(written).replace(TIME, '').replace(WEEKDAY, '');
  const [matched, first = '', mark, second = '', year = ''] =
    /^(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{4}|\d{2})\.?$/.exec(text) ?? [];
  if (matched) return { dmy: dateOf(year, second, first), mdy: dateOf(year, first, second), isDotted: mark === '.' };
  const date = inAnyOrder(text);
  return { dmy: date, mdy: date };
}
