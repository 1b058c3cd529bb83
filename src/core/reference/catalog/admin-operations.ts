import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, currencySchema, dateSchema, idSchema, moneySchema, nameSchema } from '../../foundation/api/schemas.ts';
import { conditionFieldSchema } from '../conditions/tree.ts';
import { productRuleSchema, ruleValuesSchema } from './product-rule.ts';
import { productSchema, productValuesSchema } from './product-values.ts';
import { skuSchema, tiersSchema } from './product.ts';

const admin = { gateway: 'admin', permission: 'manage_catalog' } as const;
const change = { ...admin, output: noOutput };
const productAtVersion = z.object({ sku: skuSchema, version: z.int() });

export const PRICE_STATUS_LABELS = {
  SCHEDULED: 'Scheduled',
  ACTIVE: 'Active',
  PAST: 'Past',
  REPLACED: 'Replaced',
  WITHDRAWN: 'Withdrawn',
} as const;

const priceEntrySchema = z.object({
  id: z.int(),
  currency_code: z.string(),
  effective_from: z.string(),
  list_price: z.string(),
  tiers: tiersSchema.nullable(),
  /** A price is `REPLACED` when another was later set to start on the same day. */
  status: z.enum(['SCHEDULED', 'ACTIVE', 'PAST', 'REPLACED', 'WITHDRAWN']),
  price_list_name: z.string().nullable(),
  created_by_name: z.string().nullable(),
  created_at: z.string(),
});
export type PriceEntry = z.infer<typeof priceEntrySchema>;

export const getProduct = defineOperation({
  name: 'get-product',
  summary: 'A product with all of its prices, by currency and newest first.',
  permission: 'see_catalog',
  input: z.object({ sku: skuSchema }),
  output: z.object({ product: productSchema, prices: z.array(priceEntrySchema), today: z.string() }),
});

export const getCatalogChoices = defineOperation({
  name: 'get-catalog-choices',
  summary: 'The portfolios, and the other values that the catalog uses.',
  permission: 'see_catalog',
  input: noInput,
  output: z.object({
    portfolios: z.array(z.string()),
    entitlements: z.array(z.string()),
    go_to_markets: z.array(z.string()),
    currencies: z.array(z.string()),
    support_skus: z.array(z.string()),
  }),
});

export const savePortfolio = defineOperation({
  ...change,
  name: 'save-portfolio',
  summary: 'Creates a portfolio, or renames the one named `old_name`.',
  input: z.object({ name: nameSchema, old_name: nameSchema.optional() }),
});

export const deletePortfolio = defineOperation({
  ...change,
  name: 'delete-portfolio',
  summary: 'Deletes a portfolio that has no families.',
  input: z.object({ name: nameSchema }),
});

const placedFamily = z.object({ name: nameSchema, portfolio: nameSchema });

export const createFamily = defineOperation({
  ...change,
  name: 'create-product-family',
  summary: 'Creates a product family. Its name is final, because rules and exceptions refer to it.',
  input: placedFamily,
});

export const moveFamily = defineOperation({
  ...change,
  name: 'move-product-family',
  summary: 'Moves a family to another portfolio.',
  input: placedFamily,
});

export const retireFamily = defineOperation({
  ...change,
  name: 'retire-product-family',
  summary: 'Retires every product of a family.',
  input: z.object({ name: nameSchema }),
});

export const deleteFamily = defineOperation({
  ...change,
  name: 'delete-product-family',
  summary: 'Deletes a family that has no products, and that no rule names.',
  input: z.object({ name: nameSchema }),
});

export const saveProduct = defineOperation({
  ...change,
  name: 'save-product',
  summary: 'Creates a product or, given its version, changes or moves it.',
  input: productValuesSchema.extend({
    version: z.int().optional(),
    /** Confirms a change of calendar, or to being priced from a parent, on a product that has prices. */
    confirms_prices: z.boolean().optional(),
  }),
});

export const retireProduct = defineOperation({
  ...change,
  name: 'retire-product',
  summary: 'Takes a product off sale. Issued quotes and contracts keep it.',
  input: productAtVersion.extend({ replacement_sku: skuSchema.nullable() }),
});

export const restoreProduct = defineOperation({
  ...change,
  name: 'restore-product',
  summary: 'Puts a retired product back on sale.',
  input: productAtVersion,
});

export const countDraftsHolding = defineOperation({
  ...admin,
  name: 'count-drafts-holding',
  summary: 'How many draft quotes hold a product, or any product of a family.',
  input: z.object({ sku: skuSchema.optional(), family: nameSchema.optional() }),
  output: z.object({ count: z.int() }),
});

export const setPrice = defineOperation({
  ...change,
  name: 'set-price',
  summary: 'Adds a price that starts today or later. Earlier prices stay in the history.',
  input: productAtVersion.extend({
    currency_code: currencySchema,
    effective_from: dateSchema,
    list_price: moneySchema,
    tiers: tiersSchema.nullable(),
  }),
});

export const withdrawPrice = defineOperation({
  ...change,
  name: 'withdraw-price',
  summary: 'Withdraws a price that has not started yet.',
  input: z.object({ id: z.int() }),
});

export const listProductRules = defineOperation({
  ...admin,
  name: 'list-product-rules',
  summary: 'The product rules, and the fields that their conditions can test.',
  input: noInput,
  output: z.object({ rules: z.array(productRuleSchema), fields: z.array(conditionFieldSchema) }),
});

export const saveProductRule = defineOperation({
  ...change,
  name: 'save-product-rule',
  summary: 'Creates a product rule or, given its id and version, changes it.',
  input: ruleValuesSchema.extend({ id: idSchema.optional(), version: z.int().optional() }),
});

export const deleteProductRule = defineOperation({
  ...change,
  name: 'delete-product-rule',
  summary: 'Deletes a product rule.',
  input: byId,
});
