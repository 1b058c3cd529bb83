import { compareDecimals, isZero } from '../../foundation/money/decimal.ts';
import type { BundleOption } from './definition.ts';

/** What a quote's line takes from the option that it is. */
export interface OptionTerms {
  bundle_discount_pct?: string;
  is_fixed_quantity?: true;
}

export function termsOf({ promotion_pct, multiplies }: BundleOption): OptionTerms {
  return {
    ...(!isZero(promotion_pct) && { bundle_discount_pct: promotion_pct }),
    ...(!multiplies && { is_fixed_quantity: true }),
  };
}

export function hasTermsOf(line: OptionTerms, { promotion_pct, multiplies }: BundleOption): boolean {
  return (
    compareDecimals(line.bundle_discount_pct ?? '0', promotion_pct) === 0 && !line.is_fixed_quantity === multiplies
  );
}

export function isIncludedLine({ bundle_discount_pct = '0' }: OptionTerms): boolean {
  return compareDecimals(bundle_discount_pct, '100') === 0;
}
