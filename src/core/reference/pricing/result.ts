import * as z from 'zod';

/** Each with exactly the currency's decimals. */
export const amountsSchema = z.object({
  list: z.string(),
  standard: z.string(),
  customer: z.string(),
  reseller: z.string(),
  net: z.string(),
});

export const pricedLineSchema = amountsSchema.extend({ id: z.string() });
export type PricedLine = z.infer<typeof pricedLineSchema>;

export const pricedYearSchema = amountsSchema.extend({
  /** Counted from 1. */
  year: z.int(),
  start_date: z.string(),
  end_date: z.string(),
});
export type PricedYear = z.infer<typeof pricedYearSchema>;

/** Only `totals` includes the adjustment. The four figures of revenue are at the net level. */
export const pricingSummarySchema = z.object({
  currency_code: z.string(),
  contract_start_date: z.string(),
  contract_end_date: z.string(),
  adjustment: z.string(),
  totals: amountsSchema,
  years: z.array(pricedYearSchema),
  one_time_net: z.string(),
  /** Subscriptions and support over the whole contract, divided by its length in years. */
  annual_contract_value: z.string(),
  /** A full year of the subscriptions and support in force on the last day of contract year 1. */
  first_year_recurring: z.string(),
  /** The same on the contract's last day. */
  exit_recurring: z.string(),
  /** The part of the totals, and of the three recurring figures, that is settled credits. Absent without any. */
  credit: amountsSchema
    .extend({ annual_contract_value: z.string(), first_year_recurring: z.string(), exit_recurring: z.string() })
    .optional(),
});
export type PricingSummary = z.infer<typeof pricingSummarySchema>;

export const pricingResultSchema = pricingSummarySchema.extend({ lines: z.array(pricedLineSchema) });
export type PricingResult = z.infer<typeof pricingResultSchema>;

export const invoiceSchema = z.object({ date: z.string(), amount: z.string() });
export type Invoice = z.infer<typeof invoiceSchema>;

/** Percentages have 2 decimals. A price above the baseline gives negative figures. */
export const discretionarySchema = z.object({
  quote_pct: z.string(),
  worst_line_pct: z.string(),
  /** Null when no line gives anything away. */
  worst_line_id: z.string().nullable(),
  /** Baseline less net, in the quote's currency. */
  given_away: z.string(),
});
export type Discretionary = z.infer<typeof discretionarySchema>;
