import type { AuditEntry } from '../../../core/foundation/audit/event.ts';
import { quoteEvents } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { getQuoteHistory } from '../../../core/quote/record-operations.ts';
import { priceLevelFor } from '../../../core/quote/rights.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { readableEntries } from '../../foundation/audit/readable-entries.ts';
import { implement } from '../../foundation/http/handler.ts';
import { loadQuote } from '../record/load-quote.ts';

const PAGE_SIZE = 200;

function entryFor(user: Actor, quote: Quote, entry: AuditEntry): AuditEntry {
  if (user.partner_account_id === null) return entry;
  // Who approved or rejected is an approval detail.
  if (entry.type === quoteEvents.approve.type || entry.type === quoteEvents.reject.type) {
    return { ...entry, actor_name: null, impersonator_name: null };
  }
  // The full entry names the purchase order, which may be the distributor's even if the channel has changed since.
  if (entry.type === quoteEvents.accept.type && priceLevelFor(user, quote) === 'reseller') {
    return { ...entry, summary: 'The quote is accepted' };
  }
  return entry;
}

export const historyHandler = implement(getQuoteHistory, async (ctx, { id, before_id }) => {
  const quote = await loadQuote(ctx, id);
  let query = readableEntries(ctx).where('subject', '=', 'quote').where('subject_id', '=', id);
  if (before_id !== undefined) query = query.where('id', '<', before_id);
  const entries = await query.limit(PAGE_SIZE + 1).execute();
  const shown = entries.slice(0, PAGE_SIZE).map((entry) => entryFor(ctx.actor, quote, entry));
  return { entries: shown, has_more: entries.length > PAGE_SIZE };
});
