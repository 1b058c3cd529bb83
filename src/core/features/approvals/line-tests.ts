import { isZero } from '../../foundation/money/decimal.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { type PolicyDiscount, policyDiscounts } from '../../quote/policy-discount.ts';
import type { PriceBasis, QuotedProduct } from '../../quote/price-basis.ts';
import type { QuoteContent } from '../../quote/quote.ts';
import { termOf } from '../../reference/quote-fields/term.ts';

const isEverything = (percent: string | null | undefined): boolean => percent?.startsWith('100') === true;

export function hasOwnDates({ fields, lines, basis: { change } }: QuoteContent): boolean {
  const { start, end } = termOf(fields);
  if (change) {
    // The dates that the server sets for a change are not a line's own.
    const usual = { start_date: change.effective_date, end_date: end };
    return lines.some(({ parent_id, start_date = start, end_date = end, contracted }) => {
      const set = ((change.kind === 'change' || contracted?.is_step) && contracted) || usual;
      const setEnd = set.end_date < end ? set.end_date : end;
      return parent_id === undefined && (start_date !== set.start_date || end_date !== setEnd);
    });
  }
  return lines.some(({ start_date = start, end_date = end }) => start_date !== start || end_date !== end);
}

/** Any seller may choose the true-up deal type, so a real true-up must also have lines that come from a contract. */
export function truesUpContract({ fields, lines }: QuoteContent): boolean {
  return fields.deal_type === 'TU' && lines.some(({ contract_line_id }) => contract_line_id !== undefined);
}

function isGivenAway(
  line: QuoteLine,
  product: QuotedProduct,
  { fields, basis }: QuoteContent,
  granted?: PolicyDiscount,
): boolean {
  if (isEverything(granted?.pct)) return false;
  if (product.percent_of_parent) return isZero(fields.m_s_percentage ?? basis.rates.m_s_percentage);
  if (line.quantities ? !line.quantities.some(Boolean) : line.quantity === 0) return false;
  if (isZero(line.unit_list_price ?? product.list_price)) return true;
  if (!product.discountable) return isEverything(line.discount_pct);
  return (
    isEverything(line.discount_pct ?? (granted?.replacesNegotiated ? '0' : fields.discount_pct)) ||
    (fields.sales_channel !== 'DIRECT' && isEverything(line.reseller_pct ?? fields.reseller_pct)) ||
    (fields.sales_channel === 'T2' && isEverything(line.distributor_pct ?? fields.distributor_pct))
  );
}

/** The editor asks on every keystroke, and its basis stays the same object meanwhile. */
const paidProducts = new WeakMap<PriceBasis, Map<string, QuotedProduct>>();

function paidProductsOf(basis: PriceBasis): Map<string, QuotedProduct> {
  const paid =
    paidProducts.get(basis) ??
    new Map(basis.products.filter(({ is_free }) => !is_free).map((product) => [product.sku, product]));
  paidProducts.set(basis, paid);
  return paid;
}

/** Whether nothing is charged for a product that is not marked free. A zero price that policy grants does not count. */
export function hasZeroPrice(content: QuoteContent): boolean {
  const paidFor = paidProductsOf(content.basis);
  const discountOf = policyDiscounts(content.fields, content.basis.rates);
  return content.lines.some((line) => {
    const product = paidFor.get(line.sku);
    // A policy discount can only exempt a line, so it is looked up only for the few lines that have a zero price.
    if (!product || !isGivenAway(line, product, content)) return false;
    return isGivenAway(line, product, content, discountOf(line, product));
  });
}
