import type { Address } from '../api/schemas.ts';
import { decimalsOf } from '../money/currencies.ts';
import { PRICE_SCALE } from '../money/decimal.ts';
import { addressLines } from '../text/addresses.ts';
import { countryNameIn } from '../text/countries.ts';
import { formatDate, formatInstant } from '../time/format.ts';
import { languageOfCountry } from './language-of-country.ts';
import type { Language } from './language.ts';

/** Numbers, dates and addresses as one language writes them. */
export interface Formats {
  money: (amount: string, currency: string) => string;
  /** For a column whose currency is stated elsewhere. */
  amount: (amount: string, currency: string) => string;
  /** With more decimals than the currency's only where the price has them, or where `decimals` asks for them. */
  unitPrice: (price: string, currency: string, decimals?: number) => string;
  percent: (percent: string, decimals?: number) => string;
  count: (count: number) => string;
  date: (date: string) => string;
  dates: (span: { start_date: string; end_date: string }) => string;
  /** In the reader's time zone unless one is given. */
  instant: (instant: string, timeZone?: string) => string;
  address: (address: Address | null | undefined) => string[];
}

const JAPANESE_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** An address in Japan runs from the postal code down to the street, unless it is written for mail from abroad. */
function addressIn(language: Language, address: Address | null | undefined): string[] {
  const isInJapaneseOrder = language === 'ja' || JAPANESE_LETTER.test(address?.city ?? '');
  if (!address || !isInJapaneseOrder || languageOfCountry(address.country) !== 'ja') {
    const lines = addressLines(address);
    return language !== 'en' && address?.country ? lines.with(-1, countryNameIn(language, address.country)) : lines;
  }
  const { postal_code, state, city, street } = address;
  const town = [state, city].filter(Boolean).join(JAPANESE_LETTER.test(city ?? '') ? '' : ' ');
  const country = language === 'ja' ? '' : address.country;
  return [postal_code && `〒${postal_code}`, town, ...(street?.split('\n') ?? []), country].flatMap(
    (line) => line || [],
  );
}

export function formatsIn(language: Language): Formats {
  const numberFormats = new Map<string, Intl.NumberFormat>();
  // `Intl` formats a decimal string exactly, so no amount passes through a float.
  function number(value: string, min: number, max: number, options?: Intl.NumberFormatOptions): string {
    const key = `${min} ${max} ${options?.style} ${options?.currency}`;
    const digits = { minimumFractionDigits: min, maximumFractionDigits: max };
    const format =
      numberFormats.get(key) ?? new Intl.NumberFormat(language, { useGrouping: true, ...digits, ...options });
    numberFormats.set(key, format);
    return format.format(value as Intl.StringNumericLiteral);
  }
  const dateFormat = new Intl.DateTimeFormat(language, {
    dateStyle: language === 'ja' ? 'long' : 'medium',
    timeZone: 'UTC',
  });
  const date = (day: string): string => (language === 'en' ? formatDate(day) : dateFormat.format(new Date(day)));
  return {
    money: (amount, currency) =>
      number(amount, decimalsOf(currency), decimalsOf(currency), { style: 'currency', currency }),
    amount: (amount, currency) => number(amount, decimalsOf(currency), decimalsOf(currency)),
    unitPrice: (price, currency, decimals = decimalsOf(currency)) => number(price, decimals, PRICE_SCALE),
    percent: (percent, decimals = 0) => number(percent, decimals, PRICE_SCALE, { style: 'unit', unit: 'percent' }),
    count: (count) => number(String(count), 0, 0),
    date,
    dates: ({ start_date, end_date }) => `${date(start_date)} ${language === 'ja' ? '～' : '–'} ${date(end_date)}`,
    instant: (instant, timeZone) =>
      language === 'en'
        ? formatInstant(instant, timeZone)
        : new Date(instant).toLocaleString(language, { dateStyle: 'long', timeStyle: 'long', timeZone }),
    address: (address) => addressIn(language, address),
  };
}
