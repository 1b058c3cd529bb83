import { decimalsOf } from '../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal, subtractDecimals, sumDecimals } from '../foundation/money/decimal.ts';
import { sharesOf } from '../foundation/money/shares.ts';
import type { PriceLevel } from '../reference/pricing/model/types.ts';
import type { PricingSummary } from '../reference/pricing/result.ts';
import type { ContractChange } from './changes/contract-change.ts';

export type Revenue = Pick<PricingSummary, 'annual_contract_value' | 'first_year_recurring' | 'exit_recurring'>;

/** A total without the credits of a change. Only these can be compared with the list price. */
export function chargedAt(level: PriceLevel, { totals, credit, currency_code }: PricingSummary): string {
  return credit ? subtractDecimals(totals[level], credit[level], decimalsOf(currency_code)) : totals[level];
}

export function chargedNet(summary: PricingSummary): string {
  return chargedAt('net', summary);
}

/** A quote's recurring figures, each less its share of the adjustment. These are what its contract will show. */
export function revenueOf(summary: PricingSummary): Revenue {
  const decimals = decimalsOf(summary.currency_code);
  const adjustment = parseDecimal(summary.adjustment, decimals);
  const netOfLines = parseDecimal(chargedNet(summary), decimals) - adjustment;
  function adjusted(figure: keyof Revenue): string {
    const amount = parseDecimal(summary[figure], decimals);
    const charged = amount - parseDecimal(summary.credit?.[figure] ?? '0', decimals);
    return formatDecimal(amount + sharesOf(adjustment, netOfLines)(charged), decimals);
  }
  return {
    annual_contract_value: adjusted('annual_contract_value'),
    first_year_recurring: adjusted('first_year_recurring'),
    exit_recurring: adjusted('exit_recurring'),
  };
}

/**
 * How far a change moves a year's recurring net on the contract's last day. An early renewal is compared with the contract
 * at the end of its own first year, so that growth which was already agreed counts on both sides.
 */
export function recurringChangeOf(summary: PricingSummary, { kind, credits, terms }: ContractChange): string {
  const { exit_recurring, first_year_recurring } = revenueOf(summary);
  if (kind === 'change') return exit_recurring;
  const yearEnd = summary.years[0]?.end_date ?? summary.contract_end_date;
  const day = yearEnd < terms.contract_end_date ? yearEnd : terms.contract_end_date;
  const ended = credits.flatMap(
    ({ start_date, end_date, yearly_net }) => (start_date <= day && day <= end_date && yearly_net) || [],
  );
  return sumDecimals([first_year_recurring, ...ended], decimalsOf(summary.currency_code));
}
