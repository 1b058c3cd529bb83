import * as z from 'zod';
import {
  cellErrorSchema,
  tableChoicesSchema,
  tableLayoutSchema,
  tableQuestionSchema,
} from '../../foundation/spreadsheets/reading.ts';
import { productValuesSchema } from '../../reference/catalog/product-values.ts';
import { tiersSchema } from '../../reference/catalog/product.ts';

const statusSchema = z.enum(['READING', 'REVIEW', 'APPLYING', 'APPLIED', 'WITHDRAWN']);
export type PriceListStatus = z.infer<typeof statusSchema>;

const newProductSchema = productValuesSchema.extend({ portfolio: z.string() });
export type NewProduct = z.infer<typeof newProductSchema>;

/** What one row of a price list does. A row that only creates a product has no currency, date or price. */
export const priceChangeSchema = z.object({
  row: z.int(),
  kind: z.enum(['NEW', 'CHANGED']),
  sku: z.string(),
  name: z.string(),
  currency_code: z.string().nullable(),
  effective_from: z.string().nullable(),
  old_price: z.string().nullable(),
  list_price: z.string().nullable(),
  tiers: tiersSchema.nullable(),
  tiers_effect: z.enum(['KEPT', 'ADDED', 'REPLACED', 'REMOVED']).nullable(),
  /** On the first row of a product that the list creates. */
  product: newProductSchema.optional(),
  warnings: z.array(z.string()),
});
export type PriceChange = z.infer<typeof priceChangeSchema>;

export const MAX_LISTED_ERRORS = 500;

const previewSchema = z.object({
  counts: z.object({
    new: z.int(),
    changed: z.int(),
    unchanged: z.int(),
    /** Those of the unchanged that repeat a scheduled price. They stand even if that one is withdrawn. */
    repeated: z.int().optional(),
    flagged: z.int(),
    products: z.int(),
    /** Without those that an answer to a question would settle. */
    errors: z.int(),
  }),
  errors: z.array(cellErrorSchema),
  questions: z.array(tableQuestionSchema),
  notes: z.array(z.string()),
  layout: tableLayoutSchema.optional(),
  /** What the list does to tiers, dates and the hierarchy, in words. */
  effects: z.array(z.string()),
  first_date: z.string().nullable(),
  last_date: z.string().nullable(),
});
export type PriceListPreview = z.infer<typeof previewSchema>;

export const priceListSchema = z.object({
  id: z.string(),
  /** The file's. */
  name: z.string(),
  status: statusSchema,
  version: z.int(),
  choices: tableChoicesSchema,
  /** In place of the file's dates. */
  start_date: z.string().nullable(),
  preview: previewSchema.nullable(),
  /** The day on which the preview was made. */
  checked_on: z.string().nullable(),
  /** The catalog has changed, or a day has begun, since the preview was made. */
  is_outdated: z.boolean(),
  /** Some of its prices start after today. */
  is_ahead: z.boolean(),
  job_id: z.int().nullable(),
  created_by_name: z.string(),
  created_at: z.string(),
});
export type PriceList = z.infer<typeof priceListSchema>;

export function priceListLabel({ status, is_ahead }: Pick<PriceList, 'status' | 'is_ahead'>): string {
  if (status === 'APPLIED') return is_ahead ? 'Scheduled' : 'Active';
  return { READING: 'In-Progress', APPLYING: 'In-Progress', REVIEW: 'Needs Review', WITHDRAWN: 'Withdrawn' }[status];
}

/** Why a reviewed list cannot be applied, if it cannot. */
export function obstacleTo({ preview }: Pick<PriceList, 'preview'>): string | undefined {
  if (!preview || preview.errors.length > 0)
    return 'The list cannot be applied until all of its problems are corrected.';
  return preview.counts.new + preview.counts.changed === 0 ? 'This list changes nothing.' : undefined;
}
