import { divideHalfUp, formatDecimal, parseDecimal, PRICE_SCALE } from '../../foundation/money/decimal.ts';

const HUNDRED = parseDecimal('100');

/** The list price that a quote's line shows for a catalog price, under the setting `price_adjustment`. */
export function adjustedPrice(catalogPrice: string, adjustmentPct: string): string {
  const raised = parseDecimal(catalogPrice) * (HUNDRED + parseDecimal(adjustmentPct));
  return formatDecimal(divideHalfUp(raised, HUNDRED), PRICE_SCALE);
}
