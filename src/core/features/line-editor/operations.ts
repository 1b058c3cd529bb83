import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { byId, idSchema } from '../../foundation/api/schemas.ts';
import { quoteLineSchema } from '../../quote/line.ts';
import { quotedProductSchema } from '../../quote/price-basis.ts';
import { MAX_LINES } from '../../reference/pricing/model/types.ts';
import { commandSchema } from './commands.ts';

const MAX_COMMANDS = 100;

export const editQuote = defineOperation({
  name: 'edit-quote',
  summary: 'Applies commands to a draft: all of them, or none.',
  permission: 'see_quotes',
  body: 'bulk',
  input: byId.extend({
    /** The version that the commands were made on. Any other is `STALE`. */
    version: z.int(),
    /** A request that repeats a key is not applied again. For at least 90 days it gets the first answer. */
    key: idSchema,
    commands: z.array(commandSchema).min(1).max(MAX_COMMANDS),
    /** Needed to change the currency while hand-entered prices keep their figures. */
    keep_hand_entered_prices: z.boolean().optional(),
  }),
  output: z.object({ version: z.int() }),
});

export const priceProductsForQuote = defineOperation({
  name: 'price-products-for-quote',
  summary: 'Products and their support, at the prices that they would join a quote at. An unknown SKU is left out.',
  permission: 'see_quotes',
  body: 'bulk',
  input: byId.extend({ skus: z.array(quoteLineSchema.shape.sku).max(MAX_LINES) }),
  output: z.array(quotedProductSchema),
});

const bundleProblemSchema = z.object({
  message: z.string(),
  /** The line to reconfigure in order to correct the problem. */
  reconfigure_id: z.string().optional(),
});
export type BundleProblem = z.infer<typeof bundleProblemSchema>;

export const checkQuoteBundles = defineOperation({
  name: 'check-quote-bundles',
  summary: 'The bundles and parts that keep a draft from being submitted.',
  permission: 'see_quotes',
  /** The version is only a cache key. */
  input: byId.extend({ version: z.int().optional() }),
  output: z.array(bundleProblemSchema),
});
