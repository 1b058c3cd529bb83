import { getQuoteHistory } from '../../../core/quote/record-operations.ts';
import { readableEntries } from '../../foundation/audit/readable-entries.ts';
import { implement } from '../../foundation/http/handler.ts';
import { loadQuote } from '../record/load-quote.ts';

const PAGE_SIZE = 200;

export const historyHandler = implement(getQuoteHistory, async (ctx, { id, before_id }) => {
  await loadQuote(ctx, id);
  let query = readableEntries(ctx).where('subject', '=', 'quote').where('subject_id', '=', id);
  if (before_id !== undefined) query = query.where('id', '<', before_id);
  const entries = await query.limit(PAGE_SIZE + 1).execute();
  // Who approved or rejected is an approval detail.
  const shown = entries
    .slice(0, PAGE_SIZE)
    .map((entry) =>
      ctx.actor.partner_account_id && ['quote.approved', 'quote.rejected'].includes(entry.type)
        ? { ...entry, actor_name: null, impersonator_name: null }
        : entry,
    );
  return { entries: shown, has_more: entries.length > PAGE_SIZE };
});
