import { isCurrency } from '../money/currencies.ts';

const CURRENCY_OF_MARK = new Map(
  Object.entries({
    '€': 'EUR',
    EURO: 'EUR',
    EUROS: 'EUR',
    '£': 'GBP',
    円: 'JPY',
    YEN: 'JPY',
    'JP¥': 'JPY',
    'CN¥': 'CNY',
    '₹': 'INR',
    '₩': 'KRW',
    US$: 'USD',
    $US: 'USD',
    A$: 'AUD',
    AU$: 'AUD',
    C$: 'CAD',
    CA$: 'CAD',
    HK$: 'HKD',
    NZ$: 'NZD',
    S$: 'SGD',
    R$: 'BRL',
    ZŁ: 'PLN',
    KČ: 'CZK',
    FT: 'HUF',
  }),
);

const SHARED_MARKS = new Map([
  ['$', ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'TWD', 'MXN', 'ARS', 'CLP', 'COP']],
  ['¥', ['JPY', 'CNY']],
  // Shift JIS has the yen sign where other encodings have the backslash.
  ['\\', ['JPY']],
  ['KR', ['SEK', 'NOK', 'DKK', 'ISK']],
]);

/** Every currency that a symbol or a code can stand for. */
export function currenciesOfMark(mark: string): readonly string[] {
  const code = mark.toUpperCase().replace(/\.$/, '');
  const only = isCurrency(code) ? code : CURRENCY_OF_MARK.get(code);
  return only ? [only] : (SHARED_MARKS.get(code) ?? []);
}

/** Undefined for a mark that several currencies share. */
export function currencyOfMark(mark: string): string | undefined {
  const currencies = currenciesOfMark(mark);
  return currencies.length === 1 ? currencies[0] : undefined;
}
