import type { Quote } from './quote.ts';
import { DRAFT_STATUSES, type QuoteStatus } from './status.ts';

interface Transition {
  from: readonly QuoteStatus[];
  to: QuoteStatus | 'STATUS_BEFORE_ARCHIVING';
  /** Completes "The quote cannot be …". */
  done: string;
  /** The quote becomes a draft of its next revision. */
  startsRevision?: true;
}

const TABLE = {
  go_to_products: { from: ['SH_HW_CONFIG', 'TNC'], to: 'INCOMPLETE', done: 'taken back to its products' },
  go_to_shipping: { from: ['INCOMPLETE', 'TNC'], to: 'SH_HW_CONFIG', done: 'taken to shipping' },
  go_to_terms: { from: ['INCOMPLETE', 'SH_HW_CONFIG'], to: 'TNC', done: 'taken to its terms' },
  issue_budgetary: { from: DRAFT_STATUSES, to: 'BUDGETARY', done: 'issued as budgetary' },
  submit: { from: ['TNC'], to: 'PENDING_APPROVAL', done: 'submitted' },
  approve: { from: ['PENDING_APPROVAL'], to: 'APPROVED', done: 'approved' },
  reject: { from: ['PENDING_APPROVAL'], to: 'REJECTED', done: 'rejected' },
  recall: { from: ['PENDING_APPROVAL'], to: 'INCOMPLETE', done: 'recalled', startsRevision: true },
  revise: { from: ['BUDGETARY', 'REJECTED', 'APPROVED'], to: 'INCOMPLETE', done: 'revised', startsRevision: true },
  accept: { from: ['APPROVED'], to: 'ACCEPTED', done: 'accepted' },
  void_acceptance: { from: ['ACCEPTED'], to: 'APPROVED', done: 'taken back from acceptance' },
  book: { from: ['ACCEPTED'], to: 'COMPLETED', done: 'booked' },
  reverse_booking: { from: ['COMPLETED'], to: 'ACCEPTED', done: 'taken back from booking' },
  archive: { from: [...DRAFT_STATUSES, 'BUDGETARY', 'APPROVED', 'REJECTED'], to: 'ARCHIVED', done: 'archived' },
  restore: { from: ['ARCHIVED'], to: 'STATUS_BEFORE_ARCHIVING', done: 'restored' },
} as const satisfies Record<string, Transition>;

export type QuoteAction = keyof typeof TABLE;
export const TRANSITIONS: Record<QuoteAction, Transition> = TABLE;

type State = Pick<Quote, 'status_id' | 'pre_archive_status_id' | 'quote_type'>;

/** Null when the quote's state does not allow the action. A legacy quote allows none. */
export function statusAfter(quote: State, action: QuoteAction): QuoteStatus | null {
  const { from, to } = TRANSITIONS[action];
  if (quote.quote_type === 'LEGACY' || !from.includes(quote.status_id)) return null;
  return to === 'STATUS_BEFORE_ARCHIVING' ? quote.pre_archive_status_id : to;
}
