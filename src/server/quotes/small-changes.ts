import { AppError } from '../../core/api/errors.ts';
import { lockChanged } from '../../core/quotes/events.ts';
import { makeQuotePrimary, repriceQuote, saveShipments, setQuoteLock } from '../../core/quotes/operations.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { quoteFor } from '../../core/quotes/redact.ts';
import { mayWorkOn } from '../../core/quotes/rights.ts';
import { record } from '../audit/record.ts';
import { json } from '../db/columns.ts';
import { implement } from '../http/handler.ts';
import { inTransaction, type UserContext } from '../platform/context.ts';
import { finishEdit, lockForEdit, notYours, saveContent } from './edit-quote.ts';
import { loadContent, loadQuote, lockQuote } from './load-quote.ts';
import { acceptedSibling, makePrimary } from './primary.ts';

/** Runs a change, and answers with the quote as it then stands. */
export function answerWithQuote(
  ctx: UserContext,
  id: string,
  change: (ctx: UserContext) => Promise<unknown>,
): Promise<Quote> {
  return inTransaction(ctx, async (ctx) => {
    await change(ctx);
    return quoteFor(ctx.actor, await loadQuote(ctx, id));
  });
}

export const makePrimaryHandler = implement(makeQuotePrimary, (ctx, { id }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (!mayWorkOn(ctx.actor, quote)) throw notYours();
    if (quote.status_id === 'ARCHIVED' || quote.quote_type === 'LEGACY') {
      throw new AppError('CONFLICT', 'An archived or legacy quote cannot be primary.');
    }
    const accepted = await acceptedSibling(ctx, quote);
    if (accepted) throw new AppError('CONFLICT', `${accepted} has been accepted, so it stays the primary quote.`);
    await makePrimary(ctx, quote);
  }),
);

export const setLockHandler = implement(setQuoteLock, (ctx, { id, is_locked }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (quote.is_locked === is_locked) return;
    await ctx.db.updateTable('quotes').set({ is_locked }).where('id', '=', id).execute();
    await record(ctx, lockChanged, id, { is_locked });
  }),
);

export const repriceHandler = implement(repriceQuote, (ctx, { id, version }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    const content = await loadContent(ctx, quote);
    await saveContent(ctx, quote, content, { ...content, reprice: true, summary: "Repriced at today's prices" });
  }),
);

export const saveShipmentsHandler = implement(saveShipments, (ctx, { id, version, shipments }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    await finishEdit(ctx, await lockForEdit(ctx, id, version), 'Changed the shipping details', {
      shipments: json(shipments),
    });
  }),
);
