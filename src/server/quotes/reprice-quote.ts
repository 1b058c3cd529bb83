import { repriceQuote } from '../../core/quotes/operations.ts';
import { implement } from '../http/handler.ts';
import { answerWithQuote } from './answer-with-quote.ts';
import { lockForEdit, saveContent } from './edit-quote.ts';
import { loadContent } from './load-quote.ts';

export const repriceHandler = implement(repriceQuote, (ctx, { id, version }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    const content = await loadContent(ctx, quote);
    await saveContent(ctx, quote, content, { ...content, reprice: true, summary: "Repriced at today's prices" });
  }),
);
