import type * as z from 'zod';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { inSnapshot, inTransaction, type UserContext } from '../../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from '../../../quote/record/load-quote.ts';
import { approvalView } from './approval-view.ts';
import { decide } from './decide.ts';
import { answerQuestion, askQuestion } from './messages.ts';
import { reassign } from './reassign.ts';

async function act(ctx: UserContext, input: z.output<typeof quoteApproval.input>): Promise<void> {
  const quote = await lockQuote(ctx, input.quote_id);
  switch (input.action) {
    case 'approve':
      return decide(ctx, quote, { ...input, outcome: 'approved', comment: input.comment || null });
    case 'reject':
      return decide(ctx, quote, { ...input, outcome: 'rejected', comment: input.reason });
    case 'counter':
      return decide(ctx, quote, {
        ...input,
        outcome: 'rejected',
        comment: input.comment || null,
        counter_pct: input.up_to_pct,
      });
    case 'reassign':
      return reassign(ctx, quote, input);
    case 'ask':
      return askQuestion(ctx, quote, input.text);
    case 'answer':
      return answerQuestion(ctx, quote, input.text, input.question_id);
  }
}

export const quoteApprovalHandler = implement(quoteApproval, async (ctx, input) => {
  if (input.action && input.action !== 'read') await inTransaction(ctx, (ctx) => act(ctx, input));
  return inSnapshot(ctx, async (ctx) => approvalView(ctx, await loadQuote(ctx, input.quote_id)));
});
