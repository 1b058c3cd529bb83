import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';

export const MIN_SEARCH_LENGTH = 2;

const searchHitSchema = z.object({
  kind: z.enum(['quote', 'opportunity', 'account', 'sku']),
  id: z.string(),
  title: z.string(),
  detail: z.string(),
  /** A quote's status label, or a product's when it is retired. */
  status: z.string().nullable(),
  /** On a quote: it was rejected with a counter-offer. */
  is_countered: z.boolean().optional(),
  /** Null for a SKU, when the user may not open the catalog. */
  link: z.string().nullable(),
});
export type SearchHit = z.infer<typeof searchHitSchema>;

export const globalSearch = defineOperation({
  name: 'global-search',
  summary: 'The best few quotes, opportunities, accounts and SKUs that hold every word, among those the user may see.',
  permission: 'find_products',
  input: z.object({
    text: z
      .string()
      .trim()
      .min(MIN_SEARCH_LENGTH, 'Type at least two characters.')
      .max(200, 'Use at most 200 characters.'),
  }),
  output: z.array(searchHitSchema),
});
