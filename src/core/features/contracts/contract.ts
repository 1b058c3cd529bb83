import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';
import { listOf } from '../../foundation/text/words.ts';
import { quoteStatusSchema } from '../../quote/status.ts';
import { personSchema } from '../../reference/identity/user.ts';
import { CALENDARS, type SalesChannel } from '../../reference/pricing/model/types.ts';
import { CHANNEL_LABELS } from '../../reference/quote-fields/fields.ts';

/** What a line grants in one contract year. */
const entitlementSchema = z.object({
  start_date: z.string(),
  end_date: z.string(),
  /** Units in force or, for a one-time product, units bought. */
  quantity: z.number(),
  /** The offered price before discounts, averaged over slabs. Support's is for one unit and one year. */
  unit_price: z.string(),
  /** That price without a promotion or a bundle's discount, which is what more units cost. Absent when it had neither. */
  contracted_price: z.string().optional(),
  /** Its net leaves out the contract's free months. */
  has_free_months: z.literal(true).optional(),
  /** What was booked for these days, after its share of the quote's adjustment. */
  net: z.string(),
  /** That share. Absent when the quote had no adjustment. */
  adjustment: z.string().optional(),
  /** The net of a full year at this quantity and price, less the same proportion. Null for a one-time product. */
  yearly_net: z.string().nullable(),
});
export type Entitlement = z.infer<typeof entitlementSchema>;

export const ORIGIN_LABELS = {
  original: 'Original',
  mid_term: 'Added mid-term',
  true_up: 'True-up',
  change: 'Change',
} as const;
export const PURPOSE_LABELS = {
  renewal: 'Renewal',
  mid_term: 'Mid-term addition',
  true_up: 'True-up',
  change: 'Change',
} as const;
export type Purpose = keyof typeof PURPOSE_LABELS;

export const contractLineSchema = z.object({
  id: z.string(),
  /** Lines are only ever added, and a later one has a higher position. */
  position: z.number(),
  sku: z.string(),
  name: z.string(),
  origin: keysOf(ORIGIN_LABELS),
  /** Null for support that is priced from its parent. */
  calendar: z.enum(CALENDARS).nullable(),
  parent_id: z.string().nullable(),
  /** For an option: its bundle's line, and its discount in that bundle. */
  bundle_id: z.string().nullish(),
  bundle_discount_pct: z.string().nullish(),
  /** The ids of the options from that bundle down to this one. */
  option_path: z.array(z.string()).nullish(),
  discount_pct: z.string(),
  /** Null where the contract's channel has no such partner. */
  reseller_pct: z.string().nullable(),
  distributor_pct: z.string().nullable(),
  /** What it grants after its credits, which may cut a year into several entries. A return is a negative entry. */
  entitlements: z.array(entitlementSchema),
  /** The units that changes have given back, with negative quantities and nets. Absent when there are none. */
  credits: z.array(entitlementSchema.extend({ position: z.number() })).optional(),
  /** On a line with credits, the entitlements as they were booked. */
  booked: z.array(entitlementSchema).optional(),
  /** The booked quote that has renewed it. */
  renewed_by: z.string().nullable(),
  /** The booked renewal that either renewed it or dropped it. */
  decided_by: z.string().nullable(),
});
export type ContractLine = z.infer<typeof contractLineSchema>;

export const RENEWAL_STATE_LABELS = {
  open: 'Not started',
  draft: 'Draft',
  pending: 'Pending Approval',
  approved: 'Approved',
  accepted: 'Accepted',
  renewed: 'Renewed',
  partly_renewed: 'Partly renewed',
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
  partner_name: z.string().nullable(),
  distributor_account_id: z.string().nullable(),
  distributor_name: z.string().nullable(),
  owner: personSchema,
  currency_code: z.string(),
  start_date: z.string(),
  end_date: z.string(),
  /** On a contract that was renewed early, the day on which it would have ended. */
  agreed_end_date: z.string().nullable(),
  uplift_cap_pct: z.string().nullable(),
  non_renewal_reason: z.string().nullable(),
  is_imported: z.boolean(),
  /** A year's net of what is in force on the last day. */
  recurring_net: z.string(),
  /** The part of that which awaits renewal. Null when no line does. */
  open_net: z.string().nullable(),
  /** The contract that its booked renewal made. */
  successor_id: z.string().nullable(),
  renewal_state: keysOf(RENEWAL_STATE_LABELS),
  /** The renewal quote that is closest to being booked, if the user may see it. */
  renewal_quote_id: z.string().nullable(),
  /** The contract has gained lines since that renewal was worked out, and they await renewal. */
  has_late_lines: z.boolean(),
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
  is_countered: z.boolean().optional(),
  net: z.string(),
});
export type ContractQuote = z.infer<typeof contractQuoteSchema>;

/** How much of a SKU an account owns on a day, over all its contracts. */
export const holdingSchema = z.object({
  sku: z.string(),
  name: z.string(),
  quantity: z.number(),
  /** The first day after which some of it lapses. Null for what was bought outright. */
  until: z.string().nullable(),
  contract_numbers: z.array(z.string()),
});
export type Holding = z.infer<typeof holdingSchema>;

/** Owners are reminded this many days before a contract ends. */
export const RENEWAL_WINDOWS = [30, 60, 90, 120] as const;

type Partners = Pick<Contract, 'partner_account_id' | 'distributor_account_id'>;

export function channelOf(contract: Partners): SalesChannel {
  if (!contract.partner_account_id) return 'DIRECT';
  return contract.distributor_account_id ? 'T2' : 'T1';
}

/** Such as "Two-tier, through Example Reseller and Example Distribution". */
export function describeChannel(contract: Contract): string {
  const partners = [contract.partner_name, contract.distributor_name].filter((name) => name !== null);
  const label = CHANNEL_LABELS[channelOf(contract)];
  return partners.length > 0 ? `${label}, through ${listOf(partners)}` : label;
}

export function haveSamePartners(left: Partners, right: Partners): boolean {
  return (
    left.partner_account_id === right.partner_account_id && left.distributor_account_id === right.distributor_account_id
  );
}

export function mayRenew({ open_net }: Contract): boolean {
  return open_net !== null;
}

/**
 * The unrenewed lines of a partly renewed contract join its successor, so it cannot be co-termed with other contracts.
 */
export function mayCoterm(contract: Contract): boolean {
  return mayRenew(contract) && contract.successor_id === null;
}

export function accountPath(accountId: string): string {
  return `/cpq/account/${accountId}/ref`;
}

export function trueUpPath(contractId: string): string {
  return `/cpq/true-up/${contractId}/ref`;
}

export const RENEWALS_PATH = '/cpq/renewals/ref';
export const IMPORT_PATH = '/cpq/import-records/ref';
