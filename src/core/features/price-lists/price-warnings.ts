import { compareDecimals, divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { hasBandAbove, tiersToText } from '../../reference/catalog/tiers.ts';
import type { Tiers } from '../../reference/pricing/model/types.ts';

/** A larger change is more likely to be a mistake than a decision. */
const SUSPICIOUS_PCT = '25';

/** The change in percent, to one decimal. Null when there is nothing to compare with. */
export function changePct(from: string | null, to: string): string | null {
  const old = parseDecimal(from ?? '0');
  return old === 0n ? null : formatDecimal(divideHalfUp((parseDecimal(to) - old) * 1000n, old), 1);
}

export function priceWarnings(oldPrice: string | null, price: string, tiers: Tiers | null, isFree: boolean): string[] {
  const change = changePct(oldPrice, price);
  const size = change?.replace('-', '');
  const isZero = parseDecimal(price) === 0n;
  const wasZero = oldPrice !== null && parseDecimal(oldPrice) === 0n;
  return [
    size &&
      compareDecimals(size, SUSPICIOUS_PCT) > 0 &&
      `The price ${size === change ? 'rises' : 'falls'} by ${size}%.`,
    wasZero && !isZero && 'The price was zero until now.',
    isZero && !isFree && !wasZero && 'The price is zero, and the product is not marked free.',
    hasBandAbove(tiers, price) && 'A tier’s unit price is above the list price.',
  ].filter((warning) => typeof warning === 'string');
}

/** For a price with these tiers, when a later one is already scheduled. */
export function takeoverWarning(tiers: Tiers | null, next: { effective_from: string; tiers: Tiers | null }): string {
  const other = next.tiers ? ', with other tiers' : ', without tiers';
  const change = tiersToText(tiers) === tiersToText(next.tiers) ? '' : other;
  return `A price that is already scheduled takes over on ${formatDate(next.effective_from)}${change}.`;
}
