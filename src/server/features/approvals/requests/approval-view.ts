import { sql } from 'kysely';
import type { ApprovalView } from '../../../../core/features/approvals/view.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../../core/quote/rights.ts';
import type { QuoteClause } from '../../../../core/reference/clause-library/clause.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import type { Request } from '../tables.ts';
import { type Case, loadCase, loadRequests } from './case.ts';
import { actorConflict, askedAs, mayReassign, seatHolders } from './eligibility.ts';
import { requestViews } from './request-views.ts';

async function nonStandardClauses(ctx: UserContext, request: Request | undefined): Promise<QuoteClause[]> {
  if (!request) return [];
  const { clauses } = await ctx.db
    .selectFrom('quote_revisions')
    .select(sql<QuoteClause[]>`snapshot -> 'clauses'`.as('clauses'))
    .where((row) => row.and({ quote_id: request.quote_id, revision: request.revision }))
    .executeTakeFirstOrThrow();
  return clauses.filter(({ is_non_standard }) => is_non_standard);
}

function myPart({ actor }: UserContext, open: Case | undefined): Pick<ApprovalView, 'my_tasks' | 'conflict'> {
  const part: Pick<ApprovalView, 'my_tasks' | 'conflict'> = { my_tasks: [], conflict: null };
  if (!open) return part;
  for (const task of open.tasks.filter(({ status }) => status === 'pending')) {
    const asked = askedAs(open, task, actor);
    const conflict = actorConflict(open, task, actor);
    if (asked && !conflict) {
      part.my_tasks.push({
        task_id: task.id,
        group_name: task.approval_group.name,
        on_behalf_of: asked.id === actor.id ? null : asked.name,
      });
    } else if (conflict && (asked || seatHolders(open, task).some(({ id }) => id === actor.id))) {
      part.conflict = conflict;
    }
  }
  return part;
}

export async function approvalView(ctx: UserContext, quote: Quote): Promise<ApprovalView> {
  const requests = await loadRequests(ctx, quote.id);
  const pending = requests.find(({ status }) => status === 'pending');
  const open = pending && (await loadCase(ctx, quote, pending));
  return {
    quote_id: quote.id,
    version: quote.version,
    requests: await requestViews(ctx, quote, requests, open),
    clauses: await nonStandardClauses(ctx, requests[0]),
    ...myPart(ctx, open),
    may_answer: open !== undefined && mayWorkOn(ctx.actor, quote),
    reassignable: open?.tasks.filter((task) => mayReassign(open, task, ctx.actor)).map(({ id }) => id) ?? [],
  };
}
