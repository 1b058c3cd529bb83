import * as z from 'zod';
import { defineOperation, fileSchema, noInput } from '../../foundation/api/operation.ts';
import { dateSchema, keysOf } from '../../foundation/api/schemas.ts';
import { tableFormatSchema } from '../../foundation/spreadsheets/table-export.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../reference/quote-fields/fields.ts';
import { CHARTS } from './reports.ts';

export const REPORT_PAGE_SIZE = 50;

const filtersSchema = z.object({
  /** Both days are included, and are in UTC. */
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  region: z.string().max(200).optional(),
  channel: keysOf(CHANNEL_LABELS).optional(),
  deal_type: keysOf(DEAL_TYPE_LABELS).optional(),
  /** True leaves out the deals that are won, or closed in the CRM. */
  is_open: z.boolean().optional(),
});
export type ReportFilters = z.infer<typeof filtersSchema>;

const chartQuerySchema = z.object({ chart: keysOf(CHARTS), filters: filtersSchema.default({}) });
export type ChartQuery = z.infer<typeof chartQuerySchema>;

/** A bar by its label, or one part of it. */
const partSchema = z.object({ bar: z.string().max(300), series: z.string().max(300).optional() });
export type BarPart = z.infer<typeof partSchema>;

const chartDataSchema = z.object({
  series: z.array(z.string()),
  bars: z.array(
    z.object({
      label: z.string(),
      /** In the order of `series`. Null where the bar has no rows. */
      values: z.array(z.string().nullable()),
      total: z.string(),
      ratio: z.string().nullable(),
    }),
  ),
  /** Approval thresholds, each at the end of a bar. */
  marks: z.array(z.object({ after: z.string(), label: z.string() })),
});
export type ChartData = z.infer<typeof chartDataSchema>;

const rowSchema = z.object({
  /** A quote's row has its id, and a contract's has its account's. */
  quote_id: z.string().nullable(),
  account_id: z.string(),
  number: z.string(),
  account_name: z.string(),
  region: z.string(),
  series: z.string(),
  date: z.string(),
  value: z.string(),
});
export type ReportRow = z.infer<typeof rowSchema>;

export const runReport = defineOperation({
  name: 'run-report',
  summary: 'The bars of a chart, in USD at frozen rates, counting each opportunity once.',
  permission: 'see_reports',
  input: chartQuerySchema,
  output: chartDataSchema,
});

export const listReportRows = defineOperation({
  name: 'list-report-rows',
  summary: `A page of ${REPORT_PAGE_SIZE} of the rows behind a bar, largest first, with the figure that they all make.`,
  permission: 'see_reports',
  input: chartQuerySchema.extend({ part: partSchema, page: z.int().min(0).max(10_000).default(0) }),
  output: z.object({ rows: z.array(rowSchema), count: z.int(), total: z.string() }),
});

export const exportReport = defineOperation({
  name: 'export-report',
  summary: 'The table of a chart, or the rows behind one of its bars, as CSV or XLSX.',
  permission: 'see_reports',
  input: chartQuerySchema.extend({ part: partSchema.optional(), format: tableFormatSchema }),
  output: fileSchema,
});

const totalSchema = z.object({ count: z.int(), net_usd: z.string() });
const headlinesSchema = z.object({
  open: totalSchema,
  accepted: totalSchema,
  /** Of the accepted deals, each weighted by its net. Null when there are none. */
  discount_pct: z.string().nullable(),
  /** The accepted share of the deals that were accepted or have expired. Null when there are none. */
  acceptance_pct: z.string().nullable(),
});
export type ReportHeadlines = z.infer<typeof headlinesSchema>;

export const getReportHeadlines = defineOperation({
  name: 'get-report-headlines',
  summary: 'The open and the accepted value in USD, the average discount and the acceptance rate.',
  permission: 'see_reports',
  input: z.object({ filters: filtersSchema.default({}) }),
  output: headlinesSchema,
});

export const listReportRegions = defineOperation({
  name: 'list-report-regions',
  summary: 'The regions that reports can be filtered by.',
  permission: 'see_reports',
  input: noInput,
  output: z.array(z.string()),
});
