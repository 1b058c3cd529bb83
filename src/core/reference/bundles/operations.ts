import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { currencySchema, nameSchema } from '../../foundation/api/schemas.ts';
import { skuSchema } from '../catalog/product.ts';
import { MAX_LINES } from '../pricing/model/types.ts';
import { bundleCatalogSchema } from './bundle-catalog.ts';
import { bundleDefinitionSchema } from './definition.ts';

const admin = { gateway: 'admin', permission: 'manage_catalog' } as const;
const bySku = z.object({ sku: skuSchema });
const atVersion = bySku.extend({ version: z.int() });

export const loadBundles = defineOperation({
  name: 'load-bundles',
  summary: 'The published bundles of these SKUs and those inside them, with their products at today’s list prices.',
  permission: 'find_products',
  input: z.object({
    skus: z.array(skuSchema).max(MAX_LINES),
    currency: currencySchema,
    /** Adds the other bundles of their families, for sizing. */
    with_family: z.boolean().optional(),
  }),
  output: bundleCatalogSchema,
});

const bundleSummarySchema = z.object({
  sku: z.string(),
  name: z.string(),
  family: z.string(),
  /** The number of the version that sellers get. */
  published_number: z.int().nullable(),
  has_draft: z.boolean(),
  /** True when the bundle's own product is retired. */
  is_retired: z.boolean(),
  /** The retired products among the options of the published version. */
  retired_skus: z.array(z.string()),
  /** Counts changes, to the draft too. */
  version: z.int(),
});
export type BundleSummary = z.infer<typeof bundleSummarySchema>;

export const listBundles = defineOperation({
  ...admin,
  name: 'list-bundles',
  summary: 'Every bundle, published or not, by family and SKU.',
  input: z.object({
    /** Keeps only the published bundles that have this product, or one of this family, as an option. */
    offering: z.object({ sku: skuSchema.optional(), family: nameSchema.optional() }).optional(),
  }),
  output: z.array(bundleSummarySchema),
});

const bundleRecordSchema = bundleSummarySchema.extend({
  /** The draft or, without one, the latest version. */
  definition: bundleDefinitionSchema,
  history: z.array(z.object({ number: z.int(), published_at: z.string(), published_by_name: z.string() })),
  /** The currencies in which the bundle's own product has a price. */
  currencies: z.array(z.string()),
  /** For the preview. It holds the definition above in the bundle's place. */
  catalog: bundleCatalogSchema,
});
export type BundleRecord = z.infer<typeof bundleRecordSchema>;

export const getBundle = defineOperation({
  ...admin,
  name: 'get-bundle',
  summary: 'A bundle as it is being edited, with its versions, newest first.',
  input: bySku.extend({ currency: currencySchema.optional() }),
  output: bundleRecordSchema,
});

export const saveBundleDraft = defineOperation({
  ...admin,
  name: 'save-bundle-draft',
  summary: 'Makes a product a bundle or, given the bundle’s version, changes its draft. Sellers do not see drafts.',
  body: 'bulk',
  input: bySku.extend({ version: z.int().optional(), definition: bundleDefinitionSchema }),
  output: noOutput,
});

export const resetBundleDraft = defineOperation({
  ...admin,
  name: 'reset-bundle-draft',
  summary:
    'Discards the draft or, given a number, starts it again from that version. A bundle that was never published is deleted.',
  input: atVersion.extend({ number: z.int().optional() }),
  output: noOutput,
});

const bundleReviewSchema = z.object({
  /** Why nobody can build it. Only this stops the publication. */
  unbuildable: z.string().nullable(),
  /** The currencies in which it has a price but cannot be built. */
  currencies: z.array(z.object({ currency: z.string(), reason: z.string() })),
  dead_options: z.array(z.object({ id: z.string(), name: z.string(), reason: z.string() })),
  default_problems: z.array(z.string()),
  invalid_drafts: z.array(z.object({ id: z.string(), number: z.string(), owner_name: z.string(), reason: z.string() })),
});
export type BundleReview = z.infer<typeof bundleReviewSchema>;

export const reviewBundle = defineOperation({
  ...admin,
  name: 'review-bundle',
  summary: 'What is wrong with a bundle’s draft, and which draft quotes publishing it would make invalid.',
  input: bySku,
  output: bundleReviewSchema.extend({ version: z.int() }),
});

export const publishBundle = defineOperation({
  ...admin,
  name: 'publish-bundle',
  summary: 'Publishes the draft as the next version. Submitted revisions keep their configuration.',
  input: atVersion,
  output: noOutput,
});

export const withdrawBundle = defineOperation({
  ...admin,
  name: 'withdraw-bundle',
  summary: 'Stops offering a bundle’s options. Its product is then sold by itself, and its versions are kept.',
  input: atVersion,
  output: noOutput,
});
