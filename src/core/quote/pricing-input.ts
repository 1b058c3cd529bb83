import { compareDecimals, isZero } from '../foundation/money/decimal.ts';
import type { PricingInput, PricingLine, PricingProduct } from '../reference/pricing/model/types.ts';
import type { QuoteFields } from '../reference/quote-fields/fields.ts';
import { type ContractChange, termsKeptBy } from './changes/contract-change.ts';
import type { QuoteLine } from './line.ts';
import { type PolicyDiscount, policyDiscounts } from './policy-discount.ts';
import type { PolicyRates, PriceBasis, QuotedProduct } from './price-basis.ts';
import type { QuoteContent } from './quote.ts';

// A quote is priced twice: as offered, and under today's policy. The difference is the discretionary discount.

export type PricingHeader = Omit<PricingInput, 'products' | 'lines'>;

export function toPricingProduct({
  sku,
  percent_of_parent,
  calendar,
  list_price,
  tiers,
  discountable,
}: QuotedProduct): PricingProduct {
  return percent_of_parent ? { sku, percent_of_parent } : { sku, calendar, list_price, tiers, discountable };
}

function toBaselineHeader(fields: QuoteFields, rates: PolicyRates): PricingHeader {
  return {
    currency_code: fields.currency_code,
    sales_channel: fields.sales_channel,
    contract_start_date: fields.contract_start_date,
    contract_length: fields.contract_length ?? undefined,
    contract_end_date: fields.contract_end_date ?? undefined,
    price_adjustment: rates.price_adjustment,
    proration: rates.proration,
    uplift_pct: rates.uplift_pct,
    m_s_percentage: rates.m_s_percentage,
    reseller_pct: rates.channel.reseller_pct,
    distributor_pct: rates.channel.distributor_pct,
    discount_pct: rates.negotiated?.discount_pct,
  };
}

export function toPricingHeader(fields: QuoteFields, rates: PolicyRates): PricingHeader {
  const policy = toBaselineHeader(fields, rates);
  return {
    ...policy,
    proration: fields.proration ?? policy.proration,
    uplift_pct: fields.uplift_pct ?? policy.uplift_pct,
    m_s_percentage: fields.m_s_percentage ?? policy.m_s_percentage,
    reseller_pct: fields.reseller_pct ?? policy.reseller_pct,
    distributor_pct: fields.distributor_pct ?? policy.distributor_pct,
    discount_pct: fields.discount_pct ?? policy.discount_pct,
    adjustment: fields.adjustment ?? undefined,
    free_months: fields.free_months ?? undefined,
    billing_frequency: fields.billing_frequency ?? undefined,
  };
}

function atPolicyRates(
  line: QuoteLine,
  product: QuotedProduct | undefined,
  rates: PolicyRates,
  granted?: PolicyDiscount,
): PricingLine {
  const { id, sku, parent_id, quantity, quantities, start_date, end_date, baseline_unit_price } = line;
  if (parent_id !== undefined) return { id, sku, parent_id };
  const { reseller_pct, distributor_pct } = product?.channel ?? {};
  return {
    id,
    sku,
    quantity,
    quantities,
    start_date,
    end_date,
    baseline_unit_price,
    reseller_pct,
    distributor_pct,
    promotion_pct: granted?.pct,
    discount_pct: granted?.replacesNegotiated ? '0' : undefined,
    negotiated_pct: granted?.replacesNegotiated ? '0' : rates.negotiated?.discount_pct,
  };
}

type ToPricingLine = (line: QuoteLine, product: QuotedProduct | undefined) => PricingLine;

/** A contracted price never allowed for a partner that the contract did not have, so that partner's share is a discount. */
export function baselineLines(fields: QuoteFields, rates: PolicyRates): ToPricingLine {
  const discountOf = policyDiscounts(fields, rates);
  return (line, product) => {
    const baseline = atPolicyRates(line, product, rates, discountOf(line, product));
    if (line.baseline_unit_price !== undefined) baseline.uplift_pct = line.contracted?.uplift_pct;
    const channel = line.contracted?.channel ?? 'T2';
    if (channel === 'DIRECT') baseline.reseller_pct = '0';
    if (channel !== 'T2') baseline.distributor_pct = '0';
    return baseline;
  };
}

/**
 * A product that the catalog gives no price, such as support on owned hardware, lists at its contracted price, or at the
 * entered one if that is higher.
 */
function ownListPrice(
  { unit_list_price: entered, contracted }: QuoteLine,
  product?: QuotedProduct,
): string | undefined {
  if (entered === undefined || product?.list_price === undefined || !isZero(product.list_price)) return undefined;
  const agreed = contracted?.unit_price;
  return agreed !== undefined && compareDecimals(agreed, entered) > 0 ? agreed : entered;
}

/** A channel rate comes from the line, else from the quote's override, else from a partner exception. */
export function offeredLines(fields: QuoteFields, rates: PolicyRates): ToPricingLine {
  const discountOf = policyDiscounts(fields, rates);
  return (line, product) => {
    const priced = atPolicyRates(line, product, rates, discountOf(line, product));
    if (line.parent_id !== undefined) return priced;
    priced.reseller_pct = line.reseller_pct ?? (fields.reseller_pct == null ? priced.reseller_pct : undefined);
    priced.distributor_pct =
      line.distributor_pct ?? (fields.distributor_pct == null ? priced.distributor_pct : undefined);
    priced.unit_list_price = line.unit_list_price;
    priced.own_list_price = ownListPrice(line, product);
    priced.discount_pct = line.discount_pct ?? priced.discount_pct;
    priced.uplift_pct = line.uplift_pct;
    return priced;
  };
}

export function productsBySku(basis: PriceBasis): Map<string, QuotedProduct> {
  return new Map(basis.products.map((product) => [product.sku, product]));
}

function changeHeader(change: ContractChange): Partial<PricingHeader> {
  const { terms, credits, effective_date } = change;
  const kept = termsKeptBy(change);
  return {
    ...(kept && { ...kept, effective_date }),
    ...(credits.length > 0 && { settled_credits: { ...terms, periods: credits } }),
  };
}

export function toPricingInput({ fields, lines, basis }: QuoteContent): PricingInput {
  const [products, toLine] = [productsBySku(basis), offeredLines(fields, basis.rates)];
  return {
    ...toPricingHeader(fields, basis.rates),
    ...(basis.change && changeHeader(basis.change)),
    products: basis.products.map(toPricingProduct),
    lines: lines.map((line) => toLine(line, products.get(line.sku))),
  };
}

export function toBaselineInput({ fields, lines, basis }: QuoteContent, currentBasis: PriceBasis): PricingInput {
  const [products, toLine] = [productsBySku(currentBasis), baselineLines(fields, currentBasis.rates)];
  const kept = termsKeptBy(basis.change);
  return {
    ...toBaselineHeader(fields, currentBasis.rates),
    ...(kept && { ...kept, free_months_granted: true }),
    products: currentBasis.products.map(toPricingProduct),
    lines: lines.map((line) => toLine(line, products.get(line.sku))),
  };
}
