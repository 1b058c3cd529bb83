import { findApprovers } from '../../core/approvals/operations.ts';
import { quoteEvents } from '../../core/quotes/events.ts';
import { on } from '../audit/record.ts';
import { containing } from '../db/columns.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { loadQuote } from '../quotes/load-quote.ts';
import { closeCase } from './advance.ts';
import { approvalsGridHandlers } from './approvals-grid.ts';
import { findOpenCase } from './case.ts';
import { loadColleagues } from './colleagues.ts';
import { followUpApprovals, restaffApprovals } from './follow-up.ts';
import { headroomContextHandler } from './headroom-context.ts';
import { pendingCountHandler } from './queue.ts';
import { quoteApprovalHandler } from './quote-approval.ts';

const MOST_FOUND = 20;

const findApproversHandler = implement(findApprovers, async (ctx, { text }) => {
  const found = await loadColleagues(ctx, { matching: containing(text) });
  return found.slice(0, MOST_FOUND).map(({ id, name }) => ({ value: id, label: name }));
});

// Only a recall can meet an open request: a quote that is revised has been decided already.
const withdrawOnRecall = on(quoteEvents.recall, async (ctx, quoteId) => {
  const approval = await findOpenCase(ctx, await loadQuote(ctx, quoteId));
  if (approval) await closeCase(ctx, approval, 'withdrawn');
});

export const approvals: Feature = {
  handlers: [
    quoteApprovalHandler,
    pendingCountHandler,
    findApproversHandler,
    headroomContextHandler,
    ...approvalsGridHandlers,
  ],
  jobs: [followUpApprovals, restaffApprovals],
  listeners: [withdrawOnRecall],
};
