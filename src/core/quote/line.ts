import * as z from 'zod';
import { dateSchema, idSchema, moneySchema, percentSchema } from '../foundation/api/schemas.ts';
import { MAX_UNITS } from '../foundation/money/quantity.ts';
import { SALES_CHANNELS } from '../reference/pricing/model/types.ts';

export const quantitySchema = z
  .int('Enter a whole number.')
  .min(0, 'Enter zero or more.')
  .max(MAX_UNITS, 'Enter at most 1,000,000,000.');

/** What a seller may set on a line. */
export const lineValuesSchema = z.object({
  /** A fractional index: lines sort by it as plain text. */
  sort_key: z.string().regex(/^[0-9A-Za-z]{2,200}$/),
  section: z.string().trim().min(1).max(100).optional(),
  quantity: quantitySchema.optional(),
  quantities: z.array(quantitySchema).min(1).max(5).optional(),
  start_date: dateSchema.optional(),
  end_date: dateSchema.optional(),
  unit_list_price: moneySchema.optional(),
  discount_pct: percentSchema.optional(),
  reseller_pct: percentSchema.optional(),
  distributor_pct: percentSchema.optional(),
  uplift_pct: percentSchema.optional(),
  parent_id: idSchema.optional(),
  /** On a configured bundle's own line: the version of the bundle that its options come from. */
  bundle_number: z.int32().min(1).optional(),
  /** On an option: how many of it one bundle has. Its own quantity and dates follow from the bundle's line. */
  option_quantity: quantitySchema.min(1, 'Enter 1 or more.').optional(),
});

/** What makes a line an option. It is given when the line is added, and never changes. */
export const optionPlaceSchema = z.object({
  /** The bundle's line. */
  bundle_id: idSchema.optional(),
  option_id: z.string().min(1).max(200).optional(),
});

/** The units, days and channel for which a contracted price holds, however the line has been edited since. */
const contractedSchema = z.object({
  quantity: quantitySchema,
  /** By contract year, where the years differ. `quantity` is then the largest. */
  quantities: z.array(quantitySchema).optional(),
  start_date: dateSchema,
  end_date: dateSchema,
  channel: z.enum(SALES_CHANNELS),
  /** The `unit_list_price` that the contract gave the line. */
  unit_price: moneySchema.optional(),
  /** The yearly uplift of that price, where it is not the one that the quote keeps. */
  uplift_pct: percentSchema.optional(),
  /** On an early renewal, the line carries growth that the contract had agreed for later. */
  is_step: z.literal(true).optional(),
});
export type Contracted = z.infer<typeof contractedSchema>;

export const quoteLineSchema = lineValuesSchema.extend({
  /** Lasts across revisions. */
  id: idSchema,
  sku: z.string().min(1).max(100),
  ...optionPlaceSchema.shape,
  /** Set by the server alone, from the bundle's version: the option's discount. At 100 the option is included. */
  bundle_discount_pct: percentSchema.optional(),
  /** Set likewise, on an option whose quantity does not multiply with the bundle's. */
  is_fixed_quantity: z.literal(true).optional(),
  /** Set by the server alone, with the contract line that grants it. */
  baseline_unit_price: moneySchema.optional(),
  contract_line_id: idSchema.optional(),
  contracted: contractedSchema.optional(),
});
export type QuoteLine = z.infer<typeof quoteLineSchema>;

export function bySortKey(left: QuoteLine, right: QuoteLine): number {
  if (left.sort_key !== right.sort_key) return left.sort_key < right.sort_key ? -1 : 1;
  return left.id < right.id ? -1 : 1;
}

/** Gives, for each line, the line whose quantity and dates apply to it. Support has those of the line that it covers. */
export function countedLines(lines: readonly QuoteLine[]): (line: QuoteLine) => QuoteLine {
  const byId = new Map(lines.map((line) => [line.id, line]));
  return (line) => byId.get(line.parent_id ?? '') ?? line;
}
