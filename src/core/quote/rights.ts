import { can } from '../reference/identity/capabilities.ts';
import type { Actor } from '../reference/identity/user.ts';
import type { Quote } from './quote.ts';
import { isDraft } from './status.ts';
import { type QuoteAction, statusAfter } from './transitions.ts';

// These rights apply only to a user who may already see the quote.

const DEAL_DESK_ACTIONS: readonly QuoteAction[] = ['void_acceptance', 'book', 'reverse_booking'];
/** These actions are taken only through an approval request. */
const DECISIONS: readonly QuoteAction[] = ['approve', 'reject'];
const ALLOWED_WHILE_LOCKED: readonly QuoteAction[] = ['accept', ...DEAL_DESK_ACTIONS];

/** Its owner, deal desk, and any of our own sellers. A partner's user works only on their own. */
export function mayWorkOn(user: Actor, quote: Pick<Quote, 'owner'>): boolean {
  if (quote.owner.id === user.id) return true;
  return user.partner_account_id === null && (can(user, 'create_quote') || can(user, 'run_deal_desk'));
}

export function mayEdit(user: Actor, quote: Quote): boolean {
  return mayWorkOn(user, quote) && isDraft(quote.status_id) && !quote.is_locked && quote.quote_type !== 'LEGACY';
}

export function hasRightTo(user: Actor, quote: Quote, action: QuoteAction): boolean {
  if (DECISIONS.includes(action)) return false;
  if (DEAL_DESK_ACTIONS.includes(action)) return can(user, 'run_deal_desk');
  // A partner accepts through the link that it is sent, and only if it is the party that we invoice.
  return mayWorkOn(user, quote) && (action !== 'accept' || user.partner_account_id === null);
}

export function isStoppedByLock(quote: Quote, action: QuoteAction): boolean {
  return quote.is_locked && !ALLOWED_WHILE_LOCKED.includes(action);
}

export function mayTake(user: Actor, quote: Quote, action: QuoteAction): boolean {
  return statusAfter(quote, action) !== null && hasRightTo(user, quote, action) && !isStoppedByLock(quote, action);
}

/** The lowest price level that the user may see. A reseller never learns what its distributor pays. */
export function priceLevelFor(user: Actor, quote: Pick<Quote, 'distributor_account_id'>): 'reseller' | 'net' {
  return user.partner_account_id === null || user.partner_account_id === quote.distributor_account_id
    ? 'net'
    : 'reseller';
}

/** The payment term and the purchase order are between us and the party that we invoice. */
export function seesBuyersTerms(user: Actor, quote: Pick<Quote, 'distributor_account_id'>, channel: unknown): boolean {
  return channel !== 'T2' || priceLevelFor(user, quote) === 'net';
}

/** One of our own sellers may show a quote to its partners before it is approved. */
export function mayRelease(user: Actor, quote: Quote): boolean {
  const isUnapproved =
    isDraft(quote.status_id) || quote.status_id === 'PENDING_APPROVAL' || quote.status_id === 'REJECTED';
  return (
    user.partner_account_id === null &&
    mayWorkOn(user, quote) &&
    quote.fields.sales_channel !== 'DIRECT' &&
    isUnapproved
  );
}

/** One of our own sellers may offer options beside a quote that is still open. */
export function mayAddOption(user: Actor, quote: Quote): boolean {
  const isOver = ['ACCEPTED', 'COMPLETED', 'ARCHIVED'].includes(quote.status_id) || quote.quote_type === 'LEGACY';
  return user.partner_account_id === null && mayWorkOn(user, quote) && !isOver;
}
