import { repriceQuote } from '../../../core/quote/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { lockForEdit, saveContent } from '../record/change-draft.ts';
import { loadContent } from '../record/load-quote.ts';

export const repriceHandler = implement(repriceQuote, (ctx, { id, version }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    const content = await loadContent(ctx, quote);
    await saveContent(ctx, quote, content, { ...content, reprice: true, summary: "Repriced at today's prices" });
  }),
);
