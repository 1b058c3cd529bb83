import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { idSchema } from '../../foundation/api/schemas.ts';
import { SALES_CHANNELS } from '../../reference/pricing/model/types.ts';
import { commandSchema } from '../line-editor/commands.ts';

export const MAX_COMPARED_DEALS = 200;
export const MAX_TRADED_LINES = 1000;

/** The version is only a cache key. */
const onSavedQuote = z.object({ quote_id: idSchema, version: z.int().optional() });

const comparableDealsSchema = z.object({
  /** The first and third quartiles of the discretionary discount. */
  low_pct: z.string(),
  high_pct: z.string(),
  /** Null for a reader who may not see all of the deals. The range is then rounded outward to whole points. */
  count: z.int().nullable(),
  /** What the deals have in common with this one. A property is null where the match was widened. */
  family: z.string(),
  size: z.string().nullable(),
  channel: z.enum(SALES_CHANNELS).nullable(),
  region: z.string().nullable(),
});
export type ComparableDeals = z.infer<typeof comparableDealsSchema>;

export const getComparableDeals = defineOperation({
  name: 'get-comparable-deals',
  summary: 'The middle half of the discounts at which similar deals were accepted, or null when there are too few.',
  permission: 'see_internal_details',
  input: onSavedQuote,
  output: z.object({ deals: comparableDealsSchema.nullable() }),
});

const tradeSchema = z.object({
  /** What the customer gives in return, such as "On 36 months, prepaid". */
  condition: z.string(),
  /** Which of the customer's present prices it reaches. */
  keeps: z.enum(['price', 'yearly price', 'unit price']),
  discount_pct: z.string(),
  /** The customer's total once it is applied. */
  customer_total: z.string(),
  /** The groups that would still have to approve, leaving margin rules aside. */
  groups: z.array(z.string()),
  /** The promotions that it earns. */
  promotions: z.array(z.string()),
  /** Whether its one discount takes the place of the lines' own, or of an adjustment. */
  replaces_discounts: z.boolean(),
  /** Send these to `edit-quote` to apply it. */
  commands: z.array(commandSchema),
});
export type Trade = z.infer<typeof tradeSchema>;

export const getTrades = defineOperation({
  name: 'get-trades',
  summary: "Other terms on which a saved draft reaches the customer's present price with fewer approvals.",
  permission: 'see_internal_details',
  input: onSavedQuote,
  /** They hold for this version of the draft only. */
  output: z.object({ version: z.int(), trades: z.array(tradeSchema) }),
});
