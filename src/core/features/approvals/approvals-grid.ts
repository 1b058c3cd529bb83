import * as z from 'zod';
import { optionsOf } from '../../foundation/api/schemas.ts';
import { defineGrid } from '../../foundation/grids/grid.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS, quoteFieldsSchema } from '../../reference/quote-fields/fields.ts';

const rowSchema = z.object({
  task_id: z.string(),
  quote_id: z.string(),
  number: z.string(),
  revision: z.int(),
  name: z.string(),
  account_name: z.string(),
  owner_name: z.string(),
  region: z.string().nullable(),
  sales_channel: quoteFieldsSchema.shape.sales_channel,
  group_name: z.string(),
  /** Null when nobody can decide. */
  asked_names: z.string().nullable(),
  is_escalated: z.boolean(),
  discretionary_pct: z.string(),
  net: z.string(),
  currency_code: z.string(),
  asked_at: z.string(),
});
export type ApprovalRow = z.infer<typeof rowSchema>;

/** A row for each decision that is being waited for. */
export const approvalsGrid = defineGrid({
  module: 'quote-approvals',
  noun: 'approvals',
  permission: 'see_internal_details',
  row: rowSchema,
  defaultSort: { id: 'asked', desc: false },
  columns: [
    { id: 'number', header: 'Quote', value: (row) => row.number, sortable: true },
    { id: 'name', header: 'Name', value: (row) => row.name, sortable: true, optional: true },
    { id: 'account', header: 'Account', value: (row) => row.account_name, sortable: true },
    { id: 'revision', header: 'Revision', value: (row) => row.revision, type: 'count', optional: true },
    { id: 'owner', header: 'Owner', value: (row) => row.owner_name, sortable: true },
    { id: 'region', header: 'Region', value: (row) => row.region, sortable: true, optional: true },
    { id: 'channel', header: 'Channel', value: (row) => CHANNEL_LABELS[row.sales_channel], optional: true },
    { id: 'group', header: 'Step', value: (row) => row.group_name, sortable: true },
    { id: 'approvers', header: 'Assigned to', value: (row) => row.asked_names },
    { id: 'discount', header: 'Discount', value: (row) => row.discretionary_pct, type: 'decimal', sortable: true },
    { id: 'net', header: 'Net', value: (row) => row.net, type: 'decimal', sortable: true },
    { id: 'currency', header: 'Currency', value: (row) => row.currency_code },
    { id: 'asked', header: 'Asked', value: (row) => row.asked_at, type: 'instant', sortable: true },
  ],
  filters: [
    {
      id: 'attention',
      label: 'Needs attention',
      type: 'choice',
      options: optionsOf({ unassigned: 'Nobody can decide', escalated: 'Escalated' }),
    },
    { id: 'deal_type', label: 'Deal type', type: 'choice', options: optionsOf(DEAL_TYPE_LABELS) },
    { id: 'channel', label: 'Channel', type: 'choice', options: optionsOf(CHANNEL_LABELS) },
    { id: 'region', label: 'Region', type: 'choice', options: REGIONS.map((value) => ({ value, label: value })) },
    { id: 'asked', label: 'Asked', type: 'dates' },
  ],
});
