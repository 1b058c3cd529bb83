import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';
import { quoteStatusSchema } from '../../quote/status.ts';
import { personSchema } from '../../reference/identity/user.ts';
import { CALENDARS, type SalesChannel } from '../../reference/pricing/model/types.ts';

/** What a line grants in one contract year. */
const entitlementSchema = z.object({
  start_date: z.string(),
  end_date: z.string(),
  /** Units in force or, for a one-time product, units bought. */
  quantity: z.number(),
  /** The offered price before discounts, averaged over slabs. Support's is for one unit and one year. */
  unit_price: z.string(),
  /** What was booked for these days, after its share of the quote's adjustment. */
  net: z.string(),
  /** That share. Absent when the quote had no adjustment. */
  adjustment: z.string().optional(),
  /** The net of a full year at this quantity and price, less the same proportion. Null for a one-time product. */
  yearly_net: z.string().nullable(),
});
export type Entitlement = z.infer<typeof entitlementSchema>;

export const ORIGIN_LABELS = { original: 'Original', mid_term: 'Added mid-term', true_up: 'True-up' } as const;
export const PURPOSE_LABELS = { renewal: 'Renewal', mid_term: 'Mid-term addition', true_up: 'True-up' } as const;
export type Purpose = keyof typeof PURPOSE_LABELS;

const contractLineSchema = z.object({
  id: z.string(),
  sku: z.string(),
  name: z.string(),
  origin: keysOf(ORIGIN_LABELS),
  /** Null for support that is priced from its parent. */
  calendar: z.enum(CALENDARS).nullable(),
  parent_id: z.string().nullable(),
  discount_pct: z.string(),
  /** Null where the contract's channel has no such partner. */
  reseller_pct: z.string().nullable(),
  distributor_pct: z.string().nullable(),
  entitlements: z.array(entitlementSchema),
  /** The booked quote that has renewed it. */
  renewed_by: z.string().nullable(),
});
export type ContractLine = z.infer<typeof contractLineSchema>;

export const RENEWAL_STATE_LABELS = {
  open: 'Not started',
  draft: 'Draft',
  pending: 'Pending Approval',
  approved: 'Approved',
  accepted: 'Accepted',
  renewed: 'Renewed',
  not_renewing: 'Not renewing',
  nothing_recurs: 'Nothing to renew',
} as const;
export type RenewalState = keyof typeof RENEWAL_STATE_LABELS;

export const contractSchema = z.object({
  id: z.string(),
  number: z.string(),
  version: z.int(),
  account_id: z.string(),
  account_name: z.string(),
  partner_account_id: z.string().nullable(),
  distributor_account_id: z.string().nullable(),
  owner: personSchema,
  currency_code: z.string(),
  start_date: z.string(),
  end_date: z.string(),
  uplift_cap_pct: z.string().nullable(),
  non_renewal_reason: z.string().nullable(),
  is_imported: z.boolean(),
  /** A year's net of what is in force on the last day. */
  recurring_net: z.string(),
  renewal_state: keysOf(RENEWAL_STATE_LABELS),
  /** The renewal that has come furthest, if the user may see it. */
  renewal_quote_id: z.string().nullable(),
  reminded_at: z.string().nullable(),
});
export type Contract = z.infer<typeof contractSchema>;

export const contractWithLinesSchema = contractSchema.extend({ lines: z.array(contractLineSchema) });
export type ContractWithLines = z.infer<typeof contractWithLinesSchema>;

export const contractQuoteSchema = z.object({
  id: z.string(),
  contract_id: z.string(),
  number: z.string(),
  /** Null for the quote that made the contract. */
  purpose: keysOf(PURPOSE_LABELS).nullable(),
  status_id: quoteStatusSchema,
  is_expired: z.boolean(),
  net: z.string(),
});
export type ContractQuote = z.infer<typeof contractQuoteSchema>;

/** Owners are reminded this many days before a contract ends. */
export const RENEWAL_WINDOWS = [30, 60, 90, 120] as const;

export function channelOf(contract: Pick<Contract, 'partner_account_id' | 'distributor_account_id'>): SalesChannel {
  if (!contract.partner_account_id) return 'DIRECT';
  return contract.distributor_account_id ? 'T2' : 'T1';
}

export function mayRenew({ renewal_state }: Contract): boolean {
  return renewal_state !== 'renewed' && renewal_state !== 'nothing_recurs';
}

export function accountPath(accountId: string): string {
  return `/cpq/account/${accountId}/ref`;
}

export function trueUpPath(contractId: string): string {
  return `/cpq/true-up/${contractId}/ref`;
}

export const RENEWALS_PATH = '/cpq/renewals/ref';
export const IMPORT_PATH = '/cpq/import-records/ref';
