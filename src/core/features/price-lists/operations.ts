import * as z from 'zod';
import { defineOperation, fileSchema, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, currencySchema, dateSchema } from '../../foundation/api/schemas.ts';
import { tableChoicesSchema } from '../../foundation/spreadsheets/reading.ts';
import { tableFormatSchema } from '../../foundation/spreadsheets/table-export.ts';
import { priceChangeSchema, priceListSchema } from './price-list.ts';

const admin = { gateway: 'admin', permission: 'manage_catalog' } as const;
const atVersion = byId.extend({ version: z.int() });

export const CHANGES_PER_PAGE = 50;

export const uploadPriceList = defineOperation({
  ...admin,
  name: 'upload-price-list',
  summary: 'Starts reading a CSV or XLSX price list. Nothing changes until it is applied.',
  body: 'upload',
  input: z.object({ file: fileSchema }),
  output: byId,
});

export const listPriceLists = defineOperation({
  ...admin,
  name: 'list-price-lists',
  summary: 'The latest 200 price lists.',
  input: noInput,
  output: z.array(priceListSchema),
});

export const getPriceList = defineOperation({
  ...admin,
  name: 'get-price-list',
  summary: 'A price list with its preview, and the progress of the work on it.',
  input: byId,
  output: priceListSchema.extend({ progress: z.number(), failure: z.string().nullable() }),
});

export const listPriceChanges = defineOperation({
  ...admin,
  name: 'list-price-changes',
  summary: `A page of ${CHANGES_PER_PAGE} changes that a price list makes.`,
  input: byId.extend({
    only: z.enum(['NEW', 'CHANGED', 'FLAGGED']).optional(),
    page: z.int().min(0).max(10_000).default(0),
  }),
  output: z.array(priceChangeSchema),
});

const affectedDraftSchema = z.object({
  number: z.string(),
  owner_name: z.string(),
  currency_code: z.string(),
  skus: z.array(z.string()),
  updated_at: z.string(),
  /** Null unless the user may see the quote. */
  id: z.string().nullable(),
  name: z.string().nullable(),
});
export type AffectedDraft = z.infer<typeof affectedDraftSchema>;

export const listAffectedDrafts = defineOperation({
  ...admin,
  name: 'list-affected-drafts',
  summary: 'How many draft quotes hold a price that a list changes, and the latest 200 of them.',
  input: byId,
  output: z.object({ count: z.int(), drafts: z.array(affectedDraftSchema) }),
});

export const reviewPriceList = defineOperation({
  ...admin,
  name: 'review-price-list',
  summary: 'Reads a price list again, with answers to its questions or one start date for all of its rows.',
  input: atVersion.extend({ choices: tableChoicesSchema, start_date: dateSchema.nullable() }),
  output: noOutput,
});

export const applyPriceList = defineOperation({
  ...admin,
  name: 'apply-price-list',
  summary: 'Starts applying the previewed version of a price list, whole or not at all.',
  input: atVersion,
  output: noOutput,
});

export const withdrawPriceList = defineOperation({
  ...admin,
  name: 'withdraw-price-list',
  summary: 'Withdraws the prices of an applied list that have not started yet.',
  input: byId,
  output: noOutput,
});

export const discardPriceList = defineOperation({
  ...admin,
  name: 'discard-price-list',
  summary: 'Deletes a price list that has not been applied.',
  input: byId,
  output: noOutput,
});

export const exportPriceList = defineOperation({
  name: 'export-price-list',
  summary: 'The present and scheduled prices, in a file that imports again.',
  permission: 'see_catalog',
  input: z.object({ format: tableFormatSchema, currency: currencySchema.optional() }),
  output: fileSchema,
});
