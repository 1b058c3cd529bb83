import * as z from 'zod';
import { optionsOf } from '../foundation/api/schemas.ts';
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
  });
export type QuoteRow = z.infer<typeof rowSchema>;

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
    { id: 'total', header: 'Total', value: (row) => row.total, type: 'decimal', sortable: true },
    { id: 'currency', header: 'Currency', value: (row) => row.currency_code, sortable: true },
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
    { id: 'valid_until', label: 'Valid through', type: 'dates' },
  ],
});
