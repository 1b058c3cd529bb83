import { cleanText } from './clean-text.ts';
import { type AmountKind, readAmount } from './read-amount.ts';

/** A plain decimal such as "-1250.5", which is empty when nothing was typed, or a whole sentence about the fault. */
export type TypedNumber = { value: string; fault?: undefined } | { value?: undefined; fault: string };

/** A fourth decimal keeps 12.345 from being read as twelve thousand. */
export const unambiguous = (decimal: string): string => decimal.replace(/\.\d{3}$/, '$&0');

/** Reads a typed number as a file's cell is read. Whether it is in range is for the field's own rule to say. */
export function readTypedNumber(typed: string, kind: AmountKind, currency?: string): TypedNumber {
  const text = cleanText(typed);
  if (text === '') return { value: '' };
  // A mark at the end is a number that is still being typed.
  const reading = readAmount(text.replace(/(?<=\d)[.,]$/, ''), kind, currency, markAtEnd(text));
  if ('value' in reading) return reading;
  if ('fault' in reading) return { fault: `"${text}" ${reading.fault}` };
  const ways = [reading.point, reading.comma].map(unambiguous).join(' or ');
  return { fault: `In "${text}", the separator could mark decimals or thousands. Type ${ways}.` };
}

function markAtEnd(text: string): 'point' | 'comma' | undefined {
  if (/,\d{3}\.$/.test(text)) return 'point';
  return /\.\d{3},$/.test(text) ? 'comma' : undefined;
}
