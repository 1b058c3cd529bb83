import * as z from 'zod';
import { keysOf, optionsOf } from '../../foundation/api/schemas.ts';
import { defineGrid } from '../../foundation/grids/grid.ts';
import { quoteStatusSchema } from '../../quote/status.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../reference/quote-fields/fields.ts';

export const BOOKINGS_PATH = '/cpq/grid/bookings/ref';

/** What deal desk should look at before booking. None of these stops a booking. */
export const BOOKING_CHECK_LABELS = {
  no_order_document: 'Not signed, and no purchase order is attached',
  order_number_reused: 'Another quote of this customer has the same purchase order',
  start_has_passed: 'The start date has passed',
} as const;
export type BookingCheck = keyof typeof BOOKING_CHECK_LABELS;

const rowSchema = z.object({
  id: z.string(),
  number: z.string(),
  version: z.int(),
  status_id: quoteStatusSchema,
  name: z.string(),
  account_name: z.string(),
  owner_name: z.string(),
  net: z.string(),
  currency_code: z.string(),
  purchase_order: z.string().nullable(),
  accepted_at: z.string(),
  start_date: z.string(),
  erp_order_number: z.string().nullable(),
  erp_rejection: z.string().nullable(),
  checks: z.array(keysOf(BOOKING_CHECK_LABELS)),
  /** The reason that booking it now would be refused. */
  obstacle: z.string().optional(),
});
export type BookingRow = z.infer<typeof rowSchema>;

/** The reasons to hold an order back, which are more serious than its checks. */
export function problemsOf({ obstacle, erp_rejection }: BookingRow): string[] {
  return [obstacle, erp_rejection && `The ERP rejected it: ${erp_rejection}`].flatMap((problem) => problem || []);
}

const toCheck = (row: BookingRow): string =>
  [...problemsOf(row), ...row.checks.map((check) => BOOKING_CHECK_LABELS[check])].join('; ');

export const bookingsGrid = defineGrid({
  module: 'bookings',
  noun: 'orders',
  permission: 'run_deal_desk',
  row: rowSchema,
  defaultSort: { id: 'accepted', desc: true },
  columns: [
    { id: 'number', header: 'Quote', value: (row) => row.number, sortable: true },
    { id: 'name', header: 'Name', value: (row) => row.name, optional: true },
    { id: 'account', header: 'Account', value: (row) => row.account_name, sortable: true },
    { id: 'owner', header: 'Owner', value: (row) => row.owner_name, optional: true },
    { id: 'purchase_order', header: 'Purchase order', value: (row) => row.purchase_order },
    { id: 'erp_order', header: 'ERP order', value: (row) => row.erp_order_number },
    { id: 'net', header: 'Total', value: (row) => row.net, type: 'decimal', sortable: true },
    { id: 'currency', header: 'Currency', value: (row) => row.currency_code },
    { id: 'accepted', header: 'Accepted', value: (row) => row.accepted_at, type: 'instant', sortable: true },
    { id: 'start', header: 'Starts', value: (row) => row.start_date, type: 'date', sortable: true, optional: true },
    { id: 'checks', header: 'Still to check', value: toCheck },
  ],
  filters: [
    { id: 'check', label: 'Still to check', type: 'choice', options: optionsOf(BOOKING_CHECK_LABELS) },
    { id: 'deal_type', label: 'Deal type', type: 'choice', options: optionsOf(DEAL_TYPE_LABELS) },
    { id: 'channel', label: 'Channel', type: 'choice', options: optionsOf(CHANNEL_LABELS) },
    { id: 'region', label: 'Region', type: 'choice', options: REGIONS.map((value) => ({ value, label: value })) },
    { id: 'accepted', label: 'Accepted', type: 'dates' },
  ],
});
