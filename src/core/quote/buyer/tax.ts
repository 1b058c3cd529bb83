import type { PricingResult } from '../../reference/pricing/result.ts';
import { estimateTax, type TaxEstimate } from '../../reference/tax/estimate-tax.ts';
import type { TaxRate } from '../../reference/tax/tax-rates.ts';
import { productsBySku } from '../pricing-input.ts';
import type { QuoteContent } from '../quote.ts';
import { buyersAddress, buyersTaxId } from './buyer.ts';

/** The tax on our own sale. We cannot know what tax a partner must charge when it resells. */
export function taxOf(
  { fields, lines, basis }: QuoteContent,
  result: PricingResult,
  begunRates: readonly TaxRate[],
): TaxEstimate | undefined {
  if (begunRates.length === 0) return undefined;
  const products = productsBySku(basis);
  const typeOf = new Map(lines.map(({ id, sku }) => [id, products.get(sku)?.delivery_type]));
  const sale = {
    address: buyersAddress(fields),
    tax_id: buyersTaxId(fields),
    currency_code: result.currency_code,
    lines: result.lines.map(({ id, net }) => ({ delivery_type: typeOf.get(id), amount: net })),
    credits: basis.change?.credits.map(({ delivery_type, amounts }) => ({ delivery_type, amount: amounts.net })),
    adjustment: result.adjustment,
  };
  return estimateTax(sale, begunRates);
}
