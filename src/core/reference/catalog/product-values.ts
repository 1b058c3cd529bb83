import * as z from 'zod';
import type { FieldErrors } from '../../foundation/api/errors.ts';
import { keysOf, nameSchema } from '../../foundation/api/schemas.ts';
import { CALENDARS } from '../pricing/model/types.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS, SOLD_AS_LABELS, skuSchema } from './product.ts';

const optionalText = (most: number): z.ZodString => z.string().trim().max(most, `Use at most ${most} characters.`);

/** What a catalog admin sets on a product. */
export const productValuesSchema = z.object({
  sku: skuSchema,
  name: nameSchema,
  description: optionalText(500),
  family: nameSchema,
  delivery_type: keysOf(DELIVERY_TYPE_LABELS),
  calendar: z.enum(CALENDARS),
  entitlement: optionalText(200),
  go_to_market: optionalText(200),
  discountable: z.boolean(),
  is_free: z.boolean(),
  percent_of_parent: z.boolean(),
  support_sku: skuSchema.nullable(),
  /** A save that leaves it out leaves it as it is. */
  sold_as: keysOf(SOLD_AS_LABELS).optional(),
});
export type ProductValues = z.infer<typeof productValuesSchema>;

export const productSchema = productValuesSchema.extend({
  portfolio: z.string(),
  is_retired: z.boolean(),
  replacement_sku: z.string().nullable(),
  version: z.int(),
});
export type Product = z.infer<typeof productSchema>;

/** `support` is the product that `support_sku` names, if there is one. */
export function productProblems(
  product: ProductValues,
  support: { percent_of_parent: boolean; is_retired?: boolean } | undefined,
): FieldErrors {
  const problems: FieldErrors = {};
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._/+#:-]*$/u.test(product.sku)) {
    problems.sku =
      'A SKU must start with a letter or a digit, and may contain letters, digits, spaces and . _ / + # : -';
  }
  if (product.percent_of_parent && product.delivery_type !== 'SUPPORT') {
    problems.percent_of_parent = 'Only support can be priced from the line that it covers.';
  }
  if (product.support_sku === null) return problems;
  if (product.percent_of_parent) problems.support_sku = 'Support cannot have support of its own.';
  else if (!support?.percent_of_parent || support.is_retired) {
    problems.support_sku = `${product.support_sku} is not an active product that is priced from the line that it covers.`;
  }
  return problems;
}

/** What an edit would do to the prices that a product already has, if it changes their meaning. */
export function effectOnPrices(before: ProductValues, after: ProductValues): string | undefined {
  if (after.percent_of_parent) {
    return before.percent_of_parent ? undefined : `The prices of ${before.sku} will no longer be used.`;
  }
  if (before.calendar === after.calendar) return undefined;
  const [from, to] = [CALENDAR_LABELS[before.calendar], CALENDAR_LABELS[after.calendar]];
  return `The prices of ${before.sku} are not converted: each amount that was "${from}" will be charged as "${to}".`;
}
