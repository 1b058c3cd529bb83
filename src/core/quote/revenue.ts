import { decimalsOf } from '../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal } from '../foundation/money/decimal.ts';
import { sharesOf } from '../foundation/money/shares.ts';
import type { PricingSummary } from '../reference/pricing/result.ts';

export type Revenue = Pick<PricingSummary, 'annual_contract_value' | 'first_year_recurring' | 'exit_recurring'>;

/** A quote's recurring figures, each less its share of the adjustment. These are what its contract will show. */
export function revenueOf(summary: PricingSummary): Revenue {
  const decimals = decimalsOf(summary.currency_code);
  const adjustment = parseDecimal(summary.adjustment, decimals);
  const netOfLines = parseDecimal(summary.totals.net, decimals) - adjustment;
  function adjusted(figure: string): string {
    const amount = parseDecimal(figure, decimals);
    return formatDecimal(amount + sharesOf(adjustment, netOfLines)(amount), decimals);
  }
  return {
    annual_contract_value: adjusted(summary.annual_contract_value),
    first_year_recurring: adjusted(summary.first_year_recurring),
    exit_recurring: adjusted(summary.exit_recurring),
  };
}
