import { type Address, percentSchema } from '../../foundation/api/schemas.ts';
import { trimDecimal } from '../../foundation/money/decimal.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import type { FieldKind } from '../../reference/opportunities/mapped-fields.ts';
import type { FieldValue } from '../../reference/quote-fields/fields.ts';
import { toLongId } from './record-id.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Reads ISO dates and `DD-MMM-YYYY`. Forms such as 03/04/2027 mean different days to different people. */
function readDate(text: string): string | undefined {
  const [, day, month, year] = /^(\d{1,2})-([a-z]{3})-(\d{4})$/.exec(text.toLowerCase()) ?? [];
  const twoDigits = (part: string | number): string => String(part).padStart(2, '0');
  const date =
    day && month
      ? `${year}-${twoDigits(MONTHS.indexOf(month) + 1)}-${twoDigits(day)}`
      : text.replace(/T\d\d:\d\d.*$/, '');
  return isIsoDate(date) ? date : undefined;
}

/** Salesforce sends decimals as JSON numbers, whose shortest form is the decimal that was stored. */
export function decimalOf(value: number): string {
  return /^-?\d+(\.\d{1,4})?$/.test(String(value)) ? String(value) : trimDecimal(value.toFixed(4));
}

function readAddress(raw: Record<string, unknown>): Address | null {
  const part = (name: string): string | null =>
    typeof raw[name] === 'string' ? raw[name].replaceAll('\r\n', '\n').trim().slice(0, 300) || null : null;
  const address = {
    street: part('street'),
    city: part('city'),
    state: part('state'),
    postal_code: part('postalCode'),
    country: part('country'),
  };
  return Object.values(address).some(Boolean) ? address : null;
}

function readText(text: string, kind: FieldKind): FieldValue | undefined {
  switch (kind) {
    case 'text':
    case 'url':
      return text.slice(0, 4000);
    case 'id':
      return toLongId(text) ?? undefined;
    case 'date':
      return readDate(text);
    case 'instant':
      return Number.isNaN(Date.parse(text)) ? undefined : new Date(text).toISOString();
    case 'list':
      return text
        .split(';', 200)
        .map((item) => item.trim().slice(0, 300))
        .filter(Boolean);
    default:
      return undefined;
  }
}

/** Null for an empty value, and undefined for one that cannot be read as that kind. */
export function readValue(raw: unknown, kind: FieldKind): FieldValue | undefined {
  if (raw == null) return null;
  if (typeof raw === 'string') return raw.trim() === '' ? null : readText(raw.trim(), kind);
  if (typeof raw === 'boolean') return kind === 'boolean' ? raw : undefined;
  if (typeof raw === 'number') {
    if (kind === 'number') return raw;
    if (kind === 'percent') return percentSchema.safeParse(decimalOf(raw)).data;
    return kind === 'money' ? decimalOf(raw) : undefined;
  }
  return kind === 'address' ? readAddress(raw as Record<string, unknown>) : undefined;
}
