import type { QuoteLine } from '../../quote/line.ts';
import { policyDiscounts } from '../../quote/policy-discount.ts';
import type { PolicyRates, QuotedProduct } from '../../quote/price-basis.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';

export type RateSources = Partial<Record<'discount_pct' | 'reseller_pct' | 'distributor_pct', string>> & {
  /** The name of the promotion that applies to the line. */
  promotion?: string;
};

/** The programme tier, exception or agreement behind each of a line's discounts that nobody has overridden. */
export function rateSources(
  line: QuoteLine,
  product: QuotedProduct | undefined,
  fields: QuoteFields,
  rates: PolicyRates,
): RateSources {
  const { source: shared, sources = { reseller_pct: shared, distributor_pct: shared } } =
    product?.channel ?? rates.channel;
  const granted = policyDiscounts(fields, rates)(line, product);
  const unlessSet = (
    name: Exclude<keyof RateSources, 'promotion'>,
    source: string | null | undefined,
  ): string | undefined => ((line[name] ?? fields[name]) == null ? (source ?? undefined) : undefined);
  return {
    promotion: granted?.promotion?.name,
    discount_pct: granted?.replacesNegotiated ? undefined : unlessSet('discount_pct', rates.negotiated?.source),
    reseller_pct: unlessSet('reseller_pct', sources.reseller_pct),
    distributor_pct: unlessSet('distributor_pct', sources.distributor_pct),
  };
}
