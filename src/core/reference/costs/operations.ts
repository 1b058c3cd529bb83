import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, keysOf, moneySchema, nameSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { DELIVERY_TYPE_LABELS } from '../catalog/product.ts';
import { quoteCostSchema } from './quote-cost.ts';

const skuCostSchema = z.object({
  sku: z.string(),
  name: z.string(),
  family: z.string(),
  delivery_type: keysOf(DELIVERY_TYPE_LABELS),
  is_retired: z.boolean(),
  effective_from: z.string().nullable(),
  /** In USD. For support, the cost of one case. */
  unit_cost: z.string().nullable(),
  markup_pct: z.string().nullable(),
  yearly_cases: z.string().nullable(),
  counted_per: z.enum(['LINE', 'UNIT']).nullable(),
});
export type CostInForce = z.infer<typeof skuCostSchema>;

export const lookUpCosts = defineOperation({
  name: 'look-up-costs',
  summary: "Every SKU with today's cost, or null where it has none",
  permission: 'see_margin',
  input: noInput,
  output: z.array(skuCostSchema),
});

const overrideSchema = z.object({
  sku: z.string(),
  unit_cost: z.string(),
  reason: z.string(),
  set_by_name: z.string(),
  set_at: z.string(),
  version: z.int(),
});

const quoteMarginSchema = quoteCostSchema.extend({
  net: z.string(),
  /** True when the figures are those that were frozen as the revision was issued. */
  is_frozen: z.boolean(),
  may_override: z.boolean(),
  lines: z.array(quoteCostSchema.shape.lines.element.extend({ sku: z.string(), name: z.string(), net: z.string() })),
  uncosted_skus: z.array(z.string()),
  standard_costs: z.array(skuCostSchema),
  overrides: z.array(overrideSchema),
});
export type QuoteMargin = z.infer<typeof quoteMarginSchema>;

export const getQuoteMargin = defineOperation({
  name: 'get-quote-margin',
  summary: 'Cost and margin of a quote and of each of its lines',
  permission: 'see_margin',
  input: byId.extend({
    /** The version is only a cache key, so that the margin is fetched again after each edit. */
    version: z.int().optional(),
    with_lines: z.boolean().default(true),
  }),
  output: quoteMarginSchema,
});

export const overrideCost = defineOperation({
  name: 'override-cost',
  summary: "Set a SKU's unit cost in USD on one draft or, with null, return to the standard cost",
  permission: 'edit_margin',
  input: z.object({
    quote_id: idSchema,
    sku: nameSchema,
    unit_cost: moneySchema.nullable(),
    reason: reasonSchema,
    /** The version of the override that this replaces, if there is one. */
    version: z.int().nullable().default(null),
  }),
  output: noOutput,
});
