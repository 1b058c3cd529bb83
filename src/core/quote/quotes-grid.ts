import * as z from 'zod';
import { defineOperation, noInput } from '../foundation/api/operation.ts';
import { optionSchema, optionsOf } from '../foundation/api/schemas.ts';
import { defineGrid } from '../foundation/grids/grid.ts';
import { REGIONS } from '../reference/identity/roles.ts';
import {
  CHANNEL_LABELS,
  DEAL_TYPE_LABELS,
  QUOTE_TYPE_LABELS,
  quoteFieldsSchema,
} from '../reference/quote-fields/fields.ts';
import { quoteSchema } from './quote.ts';
import { QUOTE_STATUS_LABELS, statusLabel } from './status.ts';

const rowSchema = quoteSchema
  .omit({
    version: true,
    erp_rejection: true,
    is_released: true,
    fields: true,
    sources: true,
    owner: true,
    account_id: true,
    partner_account_id: true,
    distributor_account_id: true,
  })
  .extend({
    name: z.string(),
    owner_name: z.string(),
    sales_channel: quoteFieldsSchema.shape.sales_channel,
    currency_code: z.string(),
    /** The net, or for a reseller's own user what the reseller pays. Null when they may not know it. */
    total: z.string().nullable(),
    close_date: z.string().nullable(),
    /** The frozen figures of an issued quote, for staff. The discount is the discretionary one. */
    discount_pct: z.string().nullable().optional(),
    annual_value: z.string().nullable().optional(),
    /** Only for those who may see margin. */
    margin_pct: z.string().nullable().optional(),
  });
export type QuoteRow = z.infer<typeof rowSchema>;

// Columns added since release 0.1.0 are optional, so that an export that names no columns still gets the same ones.
const FIGURE = { type: 'decimal', sortable: true, optional: true, needs: 'see_internal_details' } as const;

export const quotesGrid = defineGrid({
  module: 'quotes',
  noun: 'quotes',
  permission: 'see_quotes',
  row: rowSchema,
  defaultSort: { id: 'updated', desc: true },
  columns: [
    { id: 'number', header: 'Quote', value: (row) => row.number, sortable: true },
    { id: 'name', header: 'Name', value: (row) => row.name, sortable: true },
    { id: 'account', header: 'Account', value: (row) => row.account_name, sortable: true },
    { id: 'opportunity', header: 'Opportunity', value: (row) => row.opportunity_name, sortable: true, optional: true },
    { id: 'status', header: 'Status', value: statusLabel, sortable: true },
    { id: 'revision', header: 'Revision', value: (row) => row.revision, type: 'count', optional: true },
    {
      id: 'quote_type',
      header: 'Type',
      value: (row) => QUOTE_TYPE_LABELS[row.quote_type],
      sortable: true,
      optional: true,
    },
    {
      id: 'deal_type',
      header: 'Deal type',
      value: (row) => DEAL_TYPE_LABELS[row.deal_type],
      sortable: true,
      optional: true,
    },
    {
      id: 'channel',
      header: 'Channel',
      value: (row) => CHANNEL_LABELS[row.sales_channel],
      sortable: true,
      optional: true,
    },
    { id: 'region', header: 'Region', value: (row) => row.region, sortable: true, optional: true },
    { id: 'owner', header: 'Owner', value: (row) => row.owner_name, sortable: true },
    { ...FIGURE, id: 'discount', header: 'Discount', value: (row) => row.discount_pct ?? null },
    { ...FIGURE, id: 'margin', header: 'Margin', value: (row) => row.margin_pct ?? null, needs: 'see_margin' },
    { ...FIGURE, id: 'annual_value', header: 'Annual value', value: (row) => row.annual_value ?? null },
    { id: 'total', header: 'Total', value: (row) => row.total, type: 'decimal', sortable: true },
    { id: 'currency', header: 'Currency', value: (row) => row.currency_code, sortable: true },
    {
      id: 'close_date',
      header: 'Close date',
      value: (row) => row.close_date,
      type: 'date',
      sortable: true,
      optional: true,
    },
    {
      id: 'valid_until',
      header: 'Valid through',
      value: (row) => row.valid_until,
      type: 'date',
      sortable: true,
      optional: true,
    },
    { id: 'purchase_order', header: 'Purchase order', value: (row) => row.purchase_order, optional: true },
    {
      id: 'erp_order',
      header: 'ERP order',
      value: (row) => row.erp_order_number ?? null,
      optional: true,
      needs: 'see_internal_details',
    },
    {
      id: 'created',
      header: 'Created',
      value: (row) => row.created_at,
      type: 'instant',
      sortable: true,
      optional: true,
    },
    { id: 'updated', header: 'Updated', value: (row) => row.updated_at, type: 'instant', sortable: true },
  ],
  filters: [
    {
      id: 'show',
      label: 'Show only',
      type: 'choice',
      options: optionsOf({ mine: 'My quotes', primary: 'Primary quotes', locked: 'Locked quotes' }),
    },
    { id: 'owner', label: 'Owner', type: 'select' },
    {
      id: 'status',
      label: 'Status',
      type: 'choice',
      options: optionsOf({ ...QUOTE_STATUS_LABELS, EXPIRED: 'Expired' }).filter(({ value }) => value !== 'ARCHIVED'),
    },
    { id: 'quote_type', label: 'Type', type: 'choice', options: optionsOf(QUOTE_TYPE_LABELS) },
    { id: 'deal_type', label: 'Deal type', type: 'choice', options: optionsOf(DEAL_TYPE_LABELS) },
    { id: 'channel', label: 'Channel', type: 'choice', options: optionsOf(CHANNEL_LABELS) },
    {
      id: 'region',
      label: 'Region',
      type: 'choice',
      options: REGIONS.map((region) => ({ value: region, label: region })),
    },
    { id: 'created', label: 'Created', type: 'dates' },
    { id: 'close_date', label: 'Close date', type: 'dates' },
    { id: 'valid_until', label: 'Valid through', type: 'dates' },
  ],
});

export const listQuoteOwners = defineOperation({
  name: 'list-quote-owners',
  summary: 'The owners of the quotes that the user sees, including people who have left, for the filter `owner`.',
  permission: 'see_quotes',
  input: noInput,
  output: z.array(optionSchema),
});
