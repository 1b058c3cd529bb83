import { findApprovers } from '../../../core/features/approvals/operations.ts';
import {
  passwordSet,
  userActivated,
  userDisabled,
  userEdited,
  userEnabled,
  userRolesChanged,
} from '../../../core/reference/identity/events.ts';
import { on } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { caseFormHandler } from './business-case/case-form.ts';
import { headroomContextHandler } from './headroom/headroom-context.ts';
import { loadColleagues } from './policy/colleagues.ts';
import { policyAdminHandlers } from './policy/policy-admin.ts';
import { approvalsGridHandlers } from './requests/approvals-grid.ts';
import { backgroundHandler } from './requests/background.ts';
import { followUpApprovals, queueRestaffing, restaffApprovals } from './requests/follow-up.ts';
import { pendingCountHandler } from './requests/queue.ts';
import { quoteApprovalHandler } from './requests/quote-approval.ts';
import { backtestHandlers, runBacktest } from './simulator/backtest.ts';
import { simulateHandler } from './simulator/simulate.ts';

const MAX_FOUND = 20;

const findApproversHandler = implement(findApprovers, async (ctx, { text }) => {
  const found = await loadColleagues(ctx, { matching: text });
  return found.slice(0, MAX_FOUND).map(({ id, name }) => ({ value: id, label: name }));
});

export const approvals: Feature = {
  handlers: [
    quoteApprovalHandler,
    pendingCountHandler,
    findApproversHandler,
    headroomContextHandler,
    caseFormHandler,
    backgroundHandler,
    ...approvalsGridHandlers,
    ...policyAdminHandlers,
    simulateHandler,
    ...backtestHandlers,
  ],
  jobs: [followUpApprovals, restaffApprovals, runBacktest],
  listeners: [
    ...[userDisabled, userEnabled, userActivated, passwordSet].map((event) => on(event, queueRestaffing)),
    on(userRolesChanged, queueRestaffing),
    on(userEdited, queueRestaffing),
  ],
};
