import type * as z from 'zod';
import { keysOf } from '../foundation/api/schemas.ts';

export const QUOTE_STATUS_LABELS = {
  INCOMPLETE: 'Incomplete',
  SH_HW_CONFIG: 'Shipping & Hardware',
  TNC: 'Terms & Conditions',
  BUDGETARY: 'Budgetary',
  PENDING_APPROVAL: 'Pending Approval',
  APPROVED: 'Approved',
  REJECTED: 'Rejected',
  ACCEPTED: 'Accepted',
  COMPLETED: 'Completed',
  ARCHIVED: 'Archived',
} as const;

export const COUNTERED = 'Countered';

export const quoteStatusSchema = keysOf(QUOTE_STATUS_LABELS);
export type QuoteStatus = z.infer<typeof quoteStatusSchema>;

export const DRAFT_STATUSES = ['INCOMPLETE', 'SH_HW_CONFIG', 'TNC'] as const satisfies QuoteStatus[];

export function isDraft(status: QuoteStatus): boolean {
  return (DRAFT_STATUSES as readonly QuoteStatus[]).includes(status);
}

/** The status as programs read it, in Salesforce, exports and the API. */
export function statusLabel(quote: { status_id: QuoteStatus; is_expired: boolean }): string {
  return quote.is_expired ? 'Expired' : QUOTE_STATUS_LABELS[quote.status_id];
}

/** The status as screens show it, where a rejection with a counter-offer has a name of its own. */
export function shownStatus(quote: { status_id: QuoteStatus; is_expired: boolean; is_countered?: boolean }): string {
  return quote.is_countered ? COUNTERED : statusLabel(quote);
}
