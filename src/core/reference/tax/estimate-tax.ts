import * as z from 'zod';
import type { Address } from '../../foundation/api/schemas.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { divideHalfUp, formatDecimal, parseDecimal, trimDecimal } from '../../foundation/money/decimal.ts';
import { sharesOf } from '../../foundation/money/shares.ts';
import { findCountry } from '../../foundation/text/countries.ts';
import { stateKey } from '../../foundation/text/states.ts';
import type { DeliveryType } from '../catalog/product.ts';
import type { TaxRate } from './tax-rates.ts';

export const taxEstimateSchema = z.object({
  /** `taxed` is the part of the price that the rate applies to. */
  rates: z.array(z.object({ name: z.string(), rate_pct: z.string(), taxed: z.string(), tax: z.string() })),
  /** The part of the price for which finance has no rate, if there is one. */
  without_rate: z.string().nullable(),
  tax: z.string(),
  total_with_tax: z.string(),
  notes: z.array(z.string()),
  tax_id: z.string().nullable(),
});
export type TaxEstimate = z.infer<typeof taxEstimateSchema>;

export interface Sale {
  address: Address | null | undefined;
  tax_id: string | null;
  currency_code: string;
  lines: readonly { delivery_type: DeliveryType | undefined; amount: string }[];
  /** What a change gives back. It lowers the taxed amount, and takes no share of the adjustment. */
  credits?: Sale['lines'];
  adjustment: string;
}

const WHOLE = parseDecimal('100');
const sum = (amounts: readonly bigint[]): bigint => amounts.reduce((total, amount) => total + amount, 0n);

/** A state counts for most, then a tax id, then a delivery type. */
function specificityOf({ state, buyers, delivery_type }: TaxRate): number {
  return (state ? 4 : 0) + (buyers === 'ALL' ? 0 : 2) + (delivery_type === 'ALL' ? 0 : 1);
}

/** The rates that concern this buyer, the most specific and then the latest first. */
function ratesFor({ address, tax_id }: Sale, rates: readonly TaxRate[]): TaxRate[] {
  const country = findCountry(address?.country ?? '')?.id;
  if (!country) return [];
  const states = ['', stateKey(country, address?.state ?? '')];
  return rates
    .filter((rate) => rate.country === country && (rate.buyers === 'ALL' || tax_id))
    .filter((rate) => states.includes(stateKey(country, rate.state)))
    .sort((a, b) => specificityOf(b) - specificityOf(a) || b.effective_from.localeCompare(a.effective_from));
}

/**
 * The tax on one party's price, from the rates of one entity that have begun. It is rounded once for each name and
 * percentage, after the adjustment has been shared out. There is no estimate when no line has a rate.
 */
export function estimateTax(sale: Sale, begunRates: readonly TaxRate[]): TaxEstimate | undefined {
  const candidates = ratesFor(sale, begunRates);
  if (candidates.length === 0) return undefined;
  const decimals = decimalsOf(sale.currency_code);
  const format = (amount: bigint): string => formatDecimal(amount, decimals);
  const kindsIn = (all: Sale['lines'], isCredit: boolean): { rate?: TaxRate; amount: bigint; charged: bigint }[] =>
    [...groupBy(all, (line) => line.delivery_type)].map(([type, lines]) => {
      const amount = sum(lines.map((line) => parseDecimal(line.amount, decimals)));
      const rate = candidates.find(({ delivery_type }) => delivery_type === type || delivery_type === 'ALL');
      return { rate, amount, charged: isCredit ? 0n : amount };
    });
  const kinds = [...kindsIn(sale.lines, false), ...kindsIn(sale.credits ?? [], true)];
  const subtotal = sum(kinds.map(({ amount }) => amount));
  const adjustment = parseDecimal(sale.adjustment, decimals);
  const shareOf = sharesOf(adjustment, sum(kinds.map(({ charged }) => charged)));
  const byRate = groupBy(kinds, ({ rate }) => rate && `${parseDecimal(rate.rate_pct)} ${rate.name}`);
  const parts = [...byRate.values()].map((group) => {
    const amount = sum(group.map((kind) => kind.amount));
    return { rate: group[0]?.rate, taxed: amount + shareOf(sum(group.map(({ charged }) => charged))) };
  });
  const rated = parts.flatMap(({ rate, taxed }) =>
    rate ? { rate, taxed, tax: divideHalfUp(taxed * parseDecimal(rate.rate_pct), WHOLE) } : [],
  );
  if (rated.length === 0) return undefined;
  const unrated = parts.find(({ rate }) => !rate)?.taxed;
  const allTax = sum(rated.map(({ tax }) => tax));
  return {
    rates: rated.map(({ rate, taxed, tax }) => ({
      name: rate.name,
      rate_pct: trimDecimal(rate.rate_pct),
      taxed: format(taxed),
      tax: format(tax),
    })),
    without_rate: unrated ? format(unrated) : null,
    tax: format(allTax),
    total_with_tax: format(subtotal + adjustment + allTax),
    notes: [...new Set(kinds.flatMap(({ rate }) => rate?.note ?? []))],
    tax_id: sale.tax_id,
  };
}
