import { decimalsOf } from './currencies.ts';
import { PRICE_SCALE } from './decimal.ts';

const formats = new Map<string, Intl.NumberFormat>();

// `Intl` formats a decimal string exactly, so no amount passes through a float.
function format(value: string, min: number, max: number, currency?: string): string {
  const key = `${min} ${max} ${currency}`;
  let numberFormat = formats.get(key);
  if (!numberFormat) {
    const style = currency ? 'currency' : 'decimal';
    numberFormat = new Intl.NumberFormat('en-US', {
      style,
      currency,
      minimumFractionDigits: min,
      maximumFractionDigits: max,
    });
    formats.set(key, numberFormat);
  }
  return numberFormat.format(value as Intl.StringNumericLiteral);
}

/** "$1,250.00" */
export function formatMoney(amount: string, currency: string): string {
  return format(amount, decimalsOf(currency), decimalsOf(currency), currency);
}

/** "1,250.00", for a column whose currency is stated elsewhere. */
export function formatAmount(amount: string, currency: string): string {
  return format(amount, decimalsOf(currency), decimalsOf(currency));
}

/** "34.20" or "17.9915": a unit price keeps the decimals that amounts are computed from. */
export function formatUnitPrice(price: string, currency: string): string {
  return format(price, decimalsOf(currency), PRICE_SCALE);
}

/** "10.00%" or "12.3456%" */
export function formatPercent(percent: string): string {
  return `${format(percent, 2, PRICE_SCALE)}%`;
}

/** "61,500.50", for an amount whose currency is not known. */
export function formatNumber(amount: string): string {
  return format(amount, 2, PRICE_SCALE);
}
