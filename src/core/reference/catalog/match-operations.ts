import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema } from '../../foundation/api/schemas.ts';
import { searchForm } from '../../foundation/text/search.ts';
import { MAX_LINES } from '../pricing/model/types.ts';
import { skuSchema } from './product.ts';

export const MAX_WRITTEN_LENGTH = 200;
/** Only this many of a list's unrecognised texts get suggestions. */
export const MAX_UNMATCHED_TEXTS = 500;
export const MAX_LISTED_MATCHES = 200;

/** What a match is remembered under. Case, accents and extra spaces do not count, but punctuation does. */
export const matchKey = (written: string): string => searchForm(written).replace(/\s+/g, ' ').trim();

const writtenSchema = z
  .string()
  .trim()
  .max(MAX_WRITTEN_LENGTH, `Use at most ${MAX_WRITTEN_LENGTH} characters.`)
  .refine((written) => matchKey(written) !== '', 'Please enter a value.');

/** What a row calls a product. The name helps to find it where `written` is an unknown part number. */
const listedProductSchema = z.object({
  written: z.string().max(MAX_WRITTEN_LENGTH),
  name: z.string().max(MAX_WRITTEN_LENGTH).optional(),
});
export type ListedProduct = z.infer<typeof listedProductSchema>;

const namedProductSchema = z.object({ sku: z.string(), name: z.string() });
export type NamedProduct = z.infer<typeof namedProductSchema>;

const inexactProductSchema = z.object({
  written: z.string(),
  /** What someone confirmed for this text earlier. */
  remembered: namedProductSchema.optional(),
  suggestions: z.array(namedProductSchema),
  is_near_certain: z.boolean(),
});
export type InexactProduct = z.infer<typeof inexactProductSchema>;

export const matchProducts = defineOperation({
  name: 'match-products',
  summary: 'For each text that is not a SKU of the catalog, its remembered match or the products that resemble it.',
  permission: 'find_products',
  body: 'bulk',
  input: z.object({
    listed: z.array(listedProductSchema).max(MAX_LINES),
    /** Only these SKUs are offered. Without this, all that are on sale. */
    among: z.array(skuSchema).max(MAX_LINES).optional(),
  }),
  output: z.array(inexactProductSchema),
});

const matchValuesSchema = z.object({ written: writtenSchema, sku: skuSchema });
export type MatchValues = z.infer<typeof matchValuesSchema>;

export const rememberProductMatches = defineOperation({
  name: 'remember-product-matches',
  summary: 'Remembers confirmed matches for everyone. A text that has a match keeps it while that product is on sale.',
  permission: 'see_internal_details',
  input: z.object({ matches: z.array(matchValuesSchema).min(1).max(MAX_UNMATCHED_TEXTS) }),
  output: noOutput,
});

const productMatchSchema = z.object({
  id: z.string(),
  version: z.int(),
  written: z.string(),
  sku: z.string(),
  name: z.string(),
  is_retired: z.boolean(),
  confirmed_by_name: z.string(),
  confirmed_at: z.string(),
});
export type ProductMatch = z.infer<typeof productMatchSchema>;

const admin = { gateway: 'admin', permission: 'manage_catalog' } as const;

export const listProductMatches = defineOperation({
  ...admin,
  name: 'list-product-matches',
  summary: `The newest ${MAX_LISTED_MATCHES} remembered matches that hold every word.`,
  input: z.object({ text: z.string().trim().max(200).default('') }),
  output: z.array(productMatchSchema),
});

export const saveProductMatch = defineOperation({
  ...admin,
  name: 'save-product-match',
  summary: 'Creates a remembered match or, given its id and version, changes it.',
  input: matchValuesSchema.extend({ id: idSchema.optional(), version: z.int().optional() }),
  output: noOutput,
});

export const deleteProductMatch = defineOperation({
  ...admin,
  name: 'delete-product-match',
  summary: 'Forgets a remembered match.',
  input: byId,
  output: noOutput,
});
