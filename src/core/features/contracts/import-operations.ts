import * as z from 'zod';
import { defineOperation, noOutput } from '../../foundation/api/operation.ts';
import {
  byId,
  currencySchema,
  dateSchema,
  idSchema,
  keysOf,
  moneySchema,
  percentSchema,
  reasonSchema,
} from '../../foundation/api/schemas.ts';
import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { quantitySchema } from '../../quote/line.ts';
import { quoteSchema } from '../../quote/quote.ts';
import { MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import { LEGACY_STATUS_LABELS } from './columns.ts';
import { legacyQuoteSchema } from './legacy.ts';

export const MAX_IMPORTED_ROWS = 10_000;

const text = (most: number): z.ZodString => z.string().trim().min(1).max(most);
const common = {
  /** Its place in the file, for messages. */
  row: z.int(),
  number: text(40),
  currency_code: currencySchema,
  sku: text(100),
  quantity: quantitySchema,
  discount_pct: percentSchema.optional(),
  owner: text(254).optional(),
};

const contractRowSchema = z.object({
  ...common,
  account: text(255),
  start_date: dateSchema,
  end_date: dateSchema,
  unit_price: moneySchema,
  quantity_2: quantitySchema.optional(),
  quantity_3: quantitySchema.optional(),
  quantity_4: quantitySchema.optional(),
  quantity_5: quantitySchema.optional(),
  line_start_date: dateSchema.optional(),
  reseller: text(255).optional(),
  reseller_pct: percentSchema.optional(),
  distributor: text(255).optional(),
  distributor_pct: percentSchema.optional(),
  uplift_cap_pct: percentSchema.optional(),
});
export type ContractRow = z.infer<typeof contractRowSchema>;

const signedMoneySchema = z.string().regex(/^-?\d{1,15}(\.\d{1,4})?$/, 'Enter an amount with at most 4 decimals.');

/** A credit has a negative amount, and perhaps a negative quantity or price. */
const legacyRowSchema = z.object({
  ...common,
  opportunity: text(255),
  issued_on: dateSchema,
  quantity: z.int().min(-MAX_UNITS).max(MAX_UNITS),
  amount: signedMoneySchema,
  description: text(500).optional(),
  unit_price: signedMoneySchema.optional(),
  name: text(150).optional(),
  months: z.int().min(0).max(MAX_MONTHS).optional(),
  status: keysOf(LEGACY_STATUS_LABELS).optional(),
});
export type LegacyRow = z.infer<typeof legacyRowSchema>;

const importReportSchema = z.object({
  problems: z.array(z.object({ row: z.int(), column: z.string(), message: z.string() })),
  records: z.array(
    z.object({
      number: z.string(),
      account_name: z.string(),
      start_date: z.string(),
      end_date: z.string().nullable(),
      line_count: z.int(),
      currency_code: z.string(),
      net: z.string(),
      /** False when a record with this number already exists. That record is left as it is. */
      is_new: z.boolean(),
    }),
  ),
});
export type ImportReport = z.infer<typeof importReportSchema>;

const rowsOf = <Row extends z.ZodType>(row: Row): z.ZodArray<Row> =>
  z.array(row).min(1).max(MAX_IMPORTED_ROWS, 'Import at most 10,000 rows at a time.');

export const importContracts = defineOperation({
  name: 'import-contracts',
  summary: 'Imports existing contracts, all or none. A preview only reports.',
  permission: 'run_deal_desk',
  body: 'bulk',
  input: z.object({ rows: rowsOf(contractRowSchema), is_preview: z.boolean() }),
  output: importReportSchema,
});

export const importLegacyQuotes = defineOperation({
  name: 'import-legacy-quotes',
  summary: "Imports another system's quotes as read-only records, all or none. A preview only reports.",
  permission: 'run_deal_desk',
  body: 'bulk',
  input: z.object({ rows: rowsOf(legacyRowSchema), is_preview: z.boolean() }),
  output: importReportSchema,
});

export const getLegacyQuote = defineOperation({
  name: 'get-legacy-quote',
  summary: 'The lines of an imported quote, as they were.',
  permission: 'see_internal_details',
  input: byId,
  output: legacyQuoteSchema,
});

export const removeLegacyQuote = defineOperation({
  name: 'remove-legacy-quote',
  summary: 'Removes an imported quote with its comments and files, so that it can be imported again. Its copies stay.',
  permission: 'run_deal_desk',
  input: byId.extend({ reason: reasonSchema }),
  output: noOutput,
});

const placeSchema = z.int().min(0).max(MAX_IMPORTED_ROWS);

export const copyLegacyQuote = defineOperation({
  name: 'copy-legacy-quote',
  summary: "Drafts a current quote with a legacy quote's products, quantities and discounts, at today's prices.",
  permission: 'create_quote',
  input: byId.extend({
    opportunity_id: z.string().min(1, 'Choose an opportunity.').max(40),
    copy_id: idSchema.optional(),
    /** Which lines a support line covers, by their places from 0. Needed where `get-legacy-quote` cannot tell. */
    support: z
      .array(z.object({ line: placeSchema, covers: z.array(placeSchema).max(MAX_IMPORTED_ROWS) }))
      .max(MAX_IMPORTED_ROWS)
      .default([]),
  }),
  output: quoteSchema,
});
