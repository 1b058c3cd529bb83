import * as z from 'zod';
import type { LineDetail } from '../reference/pricing/explain.ts';
import { CALENDARS } from '../reference/pricing/model/types.ts';
import { amountsSchema, pricingResultSchema } from '../reference/pricing/result.ts';
import { taxEstimateSchema } from '../reference/tax/estimate-tax.ts';
import { schedulesSchema } from './schedules.ts';

// What the API answers about a frozen revision, so that no screen or program has to price it.

/** A field of the quote form that had a value, as it was labelled and shown at the time. */
const frozenFieldSchema = z.object({
  field: z.string(),
  label: z.string(),
  text: z.string(),
  is_staff_only: z.boolean().optional(),
});
export type FrozenField = z.infer<typeof frozenFieldSchema>;

export const frozenSchema = z.object({
  result: pricingResultSchema,
  form_fields: z.array(frozenFieldSchema),
  /** On the price that we invoice. Absent when there was no rate, and for a reseller whom we do not invoice. */
  tax: taxEstimateSchema.optional(),
  /** Absent from a revision that was frozen before quotes had schedules. */
  schedules: schedulesSchema.optional(),
});
export type Frozen = z.infer<typeof frozenSchema>;

const factorSchema = z.object({ numerator: z.int(), denominator: z.int(), formula: z.string() });

// These are loose, so that the optional parts of an explanation, such as a promotion, pass through.
const bandSchema = z.looseObject({
  from: z.int(),
  units: z.int(),
  unit_prices: amountsSchema.extend({ volume: z.string(), offered: z.string() }).loose(),
});

const periodSchema = z.looseObject({
  year: z.int(),
  start_date: z.string(),
  end_date: z.string(),
  quantity: z.int(),
  proration: factorSchema,
  factor: factorSchema,
  bands: z.array(bandSchema),
  support_base: amountsSchema.nullable(),
  amounts: amountsSchema,
  yearly_net: z.string().nullable(),
});

export const explainedLineSchema: z.ZodType<LineDetail> = z.looseObject({
  id: z.string(),
  sku: z.string(),
  calendar: z.enum(CALENDARS).nullable(),
  parent_id: z.string().nullable(),
  discount_pct: z.string(),
  reseller_pct: z.string(),
  distributor_pct: z.string(),
  uplift_pct: z.string(),
  m_s_percentage: z.string().nullable(),
  periods: z.array(periodSchema),
  amounts: amountsSchema,
});
