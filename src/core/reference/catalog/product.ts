import * as z from 'zod';
import { keysOf, moneySchema, percentSchema } from '../../foundation/api/schemas.ts';
import { CALENDARS, type Calendar } from '../pricing/model/types.ts';

/** Hardware ships. Support is priced as a share of the line that it covers. */
export const DELIVERY_TYPE_LABELS = {
  SUBSCRIPTION: 'Subscription',
  HARDWARE: 'Hardware',
  SUPPORT: 'Support',
  SERVICE: 'Service',
} as const;
export type DeliveryType = keyof typeof DELIVERY_TYPE_LABELS;

export const CALENDAR_LABELS: Record<Calendar, string> = { ONE_TIME: 'One-time', MONTHLY: 'Monthly', ANNUAL: 'Annual' };

/** Where a product may be sold. A spare is also sold by itself, to customers who own a bundle that offers it. */
export const SOLD_AS_LABELS = {
  ANY: 'By itself or in a bundle',
  IN_BUNDLE: 'Only inside a bundle',
  SPARE: 'In a bundle, or as a spare',
} as const;
export type SoldAs = keyof typeof SOLD_AS_LABELS;

export function onlyInBundle(sku: string): string {
  return `${sku} is sold only inside a bundle. Choose it among the bundle’s options.`;
}

/** The family that the setting `remove_ela_healthcare` withdraws. */
export const HEALTHCARE_FAMILY = 'Healthcare ELA';

export const skuSchema = z.string().trim().min(1, 'Please enter a value.').max(100, 'Use at most 100 characters.');

export const tiersSchema = z.object({
  mode: z.enum(['RANGE', 'SLAB']),
  bands: z
    .array(
      z.object({ from: z.int().min(1), discount_pct: percentSchema.optional(), unit_price: moneySchema.optional() }),
    )
    .max(50),
});

/** A product with its price in one currency on one day. */
export const pricedProductSchema = z.object({
  sku: z.string(),
  name: z.string(),
  family: z.string(),
  delivery_type: keysOf(DELIVERY_TYPE_LABELS),
  calendar: z.enum(CALENDARS),
  discountable: z.boolean(),
  is_free: z.boolean(),
  is_retired: z.boolean(),
  percent_of_parent: z.boolean(),
  /** The support product that is added with this one. */
  support_sku: z.string().optional(),
  /** Absent for a product that anyone may buy by itself. */
  sold_as: keysOf(SOLD_AS_LABELS).optional(),
  /** Absent for `percent_of_parent` support, and when the currency has no price. */
  list_price: z.string().optional(),
  tiers: tiersSchema.optional(),
});
export type PricedProduct = z.infer<typeof pricedProductSchema>;
