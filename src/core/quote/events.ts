import { type Audience, defineEvent, type EventType } from '../foundation/audit/event.ts';
import { formatDate } from '../foundation/time/format.ts';
import type { QuoteStatus } from './status.ts';
import type { QuoteAction } from './transitions.ts';

export interface TransitionDetails {
  from: QuoteStatus;
  to: QuoteStatus;
  /** The revision that the action was taken on. */
  revision: number;
  reason?: string;
  purchase_order?: string;
  /** An approval that no rule asked anyone for. */
  is_automatic?: boolean;
}

function quoteEvent<Details>(
  name: string,
  describe: (details: Details) => string,
  audience: Audience = 'everyone',
): EventType<Details> {
  return defineEvent({ type: `quote.${name}`, subject: 'quote', audience, describe });
}

const because = ({ reason }: TransitionDetails): string => (reason ? `: ${reason}` : '');

export const quoteEvents: Record<QuoteAction, EventType<TransitionDetails>> = {
  go_to_products: quoteEvent('went_to_products', () => 'Went back to the products'),
  go_to_shipping: quoteEvent('went_to_shipping', () => 'Went to shipping and hardware'),
  go_to_terms: quoteEvent('went_to_terms', () => 'Went to the terms and conditions'),
  issue_budgetary: quoteEvent('issued_as_budgetary', ({ revision }) => `Issued revision ${revision} as budgetary`),
  submit: quoteEvent('submitted', ({ revision }) => `Submitted revision ${revision}`),
  approve: quoteEvent('approved', ({ revision }) => `Revision ${revision} is approved`),
  reject: quoteEvent('rejected', ({ revision }) => `Revision ${revision} is rejected`),
  recall: quoteEvent('recalled', ({ revision }) => `Recalled revision ${revision}`),
  revise: quoteEvent('revised', ({ revision }) => `Started revision ${revision + 1}`),
  accept: quoteEvent(
    'accepted',
    ({ revision, purchase_order }) =>
      `Revision ${revision} is accepted${purchase_order ? `, with purchase order ${purchase_order}` : ''}`,
  ),
  void_acceptance: quoteEvent('acceptance_voided', (details) => `Voided the acceptance${because(details)}`, 'staff'),
  book: quoteEvent('booked', () => 'Booked the quote'),
  reverse_booking: quoteEvent('booking_reversed', (details) => `Reversed the booking${because(details)}`, 'staff'),
  archive: quoteEvent('archived', () => 'Archived the quote'),
  restore: quoteEvent('restored', () => 'Restored the quote'),
};

export const quoteCreated = quoteEvent<{ number: string }>('created', ({ number }) => `Created ${number}`);

/** Recorded on the copy. */
export const quoteCopied = quoteEvent<{ original_id: string; original_number: string }>(
  'copied',
  ({ original_number }) => `Copied from ${original_number}`,
);

/** Only staff see this event, because an edit may name a discount that a partner may not know. */
export const quoteEdited = quoteEvent<{ summary: string; version: number }>(
  'edited',
  ({ summary }) => summary,
  'staff',
);

export const primaryChanged = quoteEvent<{ is_primary: boolean }>('primary_changed', ({ is_primary }) =>
  is_primary ? "Made this the opportunity's primary quote" : 'This is no longer the primary quote',
);

export const lockChanged = quoteEvent<{ is_locked: boolean }>('lock_changed', ({ is_locked }) =>
  is_locked ? 'Locked the quote' : 'Unlocked the quote',
);

export const releaseChanged = quoteEvent<{ is_released: boolean; revision: number }>(
  'release_changed',
  ({ is_released, revision }) =>
    is_released ? `Released revision ${revision} to its partners` : `Hid revision ${revision} from its partners again`,
  'staff',
);

export const commentAdded = quoteEvent<{ is_internal: boolean }>(
  'commented',
  ({ is_internal }) => (is_internal ? 'Added an internal comment' : 'Added a comment'),
  'staff',
);
export const fileAttached = quoteEvent<{ name: string }>('file_attached', ({ name }) => `Attached ${name}`, 'staff');
export const fileRemoved = quoteEvent<{ name: string }>('file_removed', ({ name }) => `Removed ${name}`, 'staff');

export const validityExtended = quoteEvent<{ from: string; to: string; reason: string }>(
  'validity_extended',
  ({ from, to, reason }) => `Extended the validity from ${formatDate(from)} to ${formatDate(to)}: ${reason}`,
  'staff',
);

export const ownerChanged = quoteEvent<{ from: string; to: string; reason?: string }>(
  'owner_changed',
  ({ from, to, reason }) => `Handed the quote from ${from} to ${to}${reason ? `: ${reason}` : ''}`,
  'staff',
);

export const erpReported = quoteEvent<{ order_number: string | null; rejection: string | null }>(
  'erp_reported',
  ({ order_number, rejection }) =>
    rejection === null
      ? `Reported the ERP order ${order_number}`
      : `Reported that the ERP rejected the order: ${rejection}`,
  'staff',
);
