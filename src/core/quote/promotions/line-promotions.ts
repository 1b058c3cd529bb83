import { groupBy } from '../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { priceQuote } from '../../reference/pricing/price-quote.ts';
import type { PromotionCost, QuotedPromotion } from '../../reference/promotions/promotion.ts';
import { policyDiscounts } from '../policy-discount.ts';
import type { PriceBasis } from '../price-basis.ts';
import { productsBySku, toBaselineInput } from '../pricing-input.ts';
import type { QuoteContent } from '../quote.ts';

/** The promotion that sets each line's price, by line id. A hand-entered price takes none. */
export function promotionsByLine({ fields, lines, basis }: QuoteContent): Map<string, QuotedPromotion> {
  const byLine = new Map<string, QuotedPromotion>();
  if (!basis.rates.promotions?.length) return byLine;
  const [products, discountOf] = [productsBySku(basis), policyDiscounts(fields, basis.rates)];
  for (const line of lines) {
    const promotion = line.unit_list_price === undefined && discountOf(line, products.get(line.sku))?.promotion;
    if (promotion) byLine.set(line.id, promotion);
  }
  return byLine;
}

export interface AppliedPromotion extends QuotedPromotion {
  line_count: number;
}

export function appliedPromotions(content: QuoteContent): AppliedPromotion[] {
  const linesOf = groupBy([...promotionsByLine(content).values()], (promotion) => promotion);
  return Array.from(linesOf, ([promotion, lines]) => ({ ...promotion, line_count: lines.length }));
}

export function withPromotions(basis: PriceBasis, promotions: QuotedPromotion[] = []): PriceBasis {
  return { ...basis, rates: { ...basis.rates, promotions: promotions.length > 0 ? promotions : undefined } };
}

/**
 * The promotions that a draft has after an edit. It switches to today's promotions if they give its existing lines the
 * same discounts. Otherwise it keeps its own until it is repriced, except that changing the code adds or removes that
 * code's promotions.
 */
export function promotionsAfterEdit(
  before: QuoteContent,
  running: QuotedPromotion[],
  changesCode: boolean,
): QuotedPromotion[] {
  const kept = before.basis.rates.promotions ?? [];
  const withoutCode = (promotions: QuotedPromotion[]): QuotedPromotion[] =>
    promotions.filter(({ has_code }) => !changesCode || !has_code);
  const grantedBy = (promotions: QuotedPromotion[]): string =>
    Array.from(
      promotionsByLine({ ...before, basis: withPromotions(before.basis, withoutCode(promotions)) }),
      ([lineId, { id, discount_pct }]) => `${lineId} ${id} ${discount_pct}`,
    ).join();
  if (grantedBy(kept) === grantedBy(running)) return running;
  return changesCode ? [...withoutCode(kept), ...running.filter(({ has_code }) => has_code)] : kept;
}

/**
 * What each promotion takes off the net that policy would otherwise give. Where the quote has kept a promotion that
 * today's policy does not grant, the seller has given that discount, and it is not counted here.
 */
export function promotionCosts(content: QuoteContent, current: PriceBasis): PromotionCost[] {
  const granted = promotionsByLine({ ...content, basis: current });
  const kept = promotionsByLine(content);
  if (granted.size === 0 || kept.size === 0) return [];
  const decimals = decimalsOf(content.fields.currency_code);
  const netsUnder = (basis: PriceBasis): bigint[] =>
    priceQuote(toBaselineInput(content, basis)).lines.map(({ net }) => parseDecimal(net, decimals));
  const [promoted, usual] = [netsUnder(current), netsUnder(withPromotions(current))];
  const costs = new Map<QuotedPromotion, bigint>();
  content.lines.forEach(({ id, parent_id = id }, index) => {
    const promotion = granted.get(parent_id);
    if (!promotion || kept.get(parent_id)?.id !== promotion.id) return;
    costs.set(promotion, (costs.get(promotion) ?? 0n) + (usual[index] ?? 0n) - (promoted[index] ?? 0n));
  });
  return Array.from(costs, ([{ id, name }, cost]) => ({ id, name, amount: formatDecimal(cost, decimals) }));
}
