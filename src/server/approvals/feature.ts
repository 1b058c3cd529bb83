import { findApprovers } from '../../core/approvals/operations.ts';
import { userDisabled, userEdited, userEnabled, userInvited, userRolesChanged } from '../../core/identity/events.ts';
import { quoteEvents } from '../../core/quotes/events.ts';
import { on } from '../audit/record.ts';
import { containing } from '../db/columns.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { loadQuote } from '../quotes/load-quote.ts';
import { closeCase } from './advance.ts';
import { approvalsGridHandlers } from './approvals-grid.ts';
import { backtestHandlers, runBacktest } from './backtest.ts';
import { findOpenCase } from './case.ts';
import { loadColleagues } from './colleagues.ts';
import { followUpApprovals, queueRestaffing, restaffApprovals } from './follow-up.ts';
import { headroomContextHandler } from './headroom-context.ts';
import { policyAdminHandlers } from './policy-admin.ts';
import { pendingCountHandler } from './queue.ts';
import { quoteApprovalHandler } from './quote-approval.ts';
import { simulateHandler } from './simulate.ts';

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
    ...policyAdminHandlers,
    simulateHandler,
    ...backtestHandlers,
  ],
  jobs: [followUpApprovals, restaffApprovals, runBacktest],
  listeners: [
    withdrawOnRecall,
    ...[userDisabled, userEnabled, userInvited].map((event) => on(event, queueRestaffing)),
    on(userRolesChanged, queueRestaffing),
    on(userEdited, queueRestaffing),
  ],
};
