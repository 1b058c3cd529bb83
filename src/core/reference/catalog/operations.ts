import * as z from 'zod';
import { defineOperation, noInput } from '../../foundation/api/operation.ts';
import { currencySchema } from '../../foundation/api/schemas.ts';
import { MAX_LINES } from '../pricing/model/types.ts';
import { adviceSchema, adviceFieldsSchema } from './advice.ts';
import { pricedProductSchema } from './product.ts';
import { usageSchema } from './usage.ts';

export const MAX_FOUND_PRODUCTS = 100;

const foundProductSchema = pricedProductSchema.extend({
  entitlement: z.string(),
  portfolio: z.string(),
  description: z.string(),
  is_bundle: z.boolean(),
});
export type FoundProduct = z.infer<typeof foundProductSchema>;

export const searchProducts = defineOperation({
  name: 'search-products',
  summary: `The first ${MAX_FOUND_PRODUCTS} products that hold every word, the closest first.`,
  permission: 'find_products',
  input: z.object({
    text: z.string().trim().max(200).default(''),
    family: z.string().max(200).optional(),
    /** With a currency, only what is on sale is found, with today's prices. */
    currency: currencySchema.optional(),
    /** Among equally close matches, the products that recent won quotes hold most often come first. */
    best_sellers_first: z.boolean().optional(),
  }),
  output: z.array(foundProductSchema),
});

export const findProducts = defineOperation({
  name: 'find-products',
  summary:
    'The product that each written SKU means, whatever its case or lost leading zeros, or why it cannot be quoted.',
  permission: 'find_products',
  input: z.object({ skus: z.array(z.string().max(100)).max(MAX_LINES), currency: currencySchema }),
  output: z.array(
    z.object({ written: z.string(), product: pricedProductSchema.optional(), problem: z.string().optional() }),
  ),
});

const familySchema = z.object({
  name: z.string(),
  portfolio: z.string(),
  active_count: z.int(),
  retired_count: z.int(),
  is_withdrawn: z.boolean(),
});
export type ProductFamily = z.infer<typeof familySchema>;

export const listProductFamilies = defineOperation({
  name: 'list-product-families',
  summary: 'The product families, in order of portfolio and name.',
  permission: 'signed_in',
  input: noInput,
  output: z.array(familySchema),
});

export const adviseOnProducts = defineOperation({
  name: 'advise-on-products',
  summary: 'The product rules that these quantities break, and the add-ons that suit them.',
  permission: 'find_products',
  input: z.object({
    usage: usageSchema,
    deal: adviceFieldsSchema.default({}),
    /** On a change, what the customer already owns. Advice that already applied to those products is left out. */
    owned: usageSchema.optional(),
  }),
  output: adviceSchema,
});
