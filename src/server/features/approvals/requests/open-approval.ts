import { randomUUID } from 'node:crypto';
import type { BusinessCase } from '../../../../core/features/approvals/business-case.ts';
import { commitmentOf } from '../../../../core/features/approvals/commitment.ts';
import { approvalCarried, approvalLapsed } from '../../../../core/features/approvals/events.ts';
import { DEAL_DESK } from '../../../../core/features/approvals/policy.ts';
import { route } from '../../../../core/features/approvals/route.ts';
import type { Quote, QuoteContent } from '../../../../core/quote/quote.ts';
import type { QuoteClause } from '../../../../core/reference/clause-library/clause.ts';
import type { Facts } from '../../../../core/reference/conditions/tree.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context, UserContext } from '../../../foundation/platform/context.ts';
import { loadWordingFields } from '../../../reference/facts/fact-fields.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { loadPolicyInForce } from '../policy/published-policy.ts';
import type { Request, Task } from '../tables.ts';
import { NOT_WAITING, UNDECIDED } from './advance.ts';
import { type Case, interestedIn } from './case.ts';
import { type EarlierDecision, loadEarlierDecisions, todayFor, type Verdict, verdictOn } from './earlier-approvals.ts';
import { type Seat, seatsOf } from './seats.ts';

export interface Submission {
  facts: Facts;
  content: QuoteContent;
  clauses: readonly QuoteClause[];
  business_case: BusinessCase | null;
}

export function carriedFrom(earlier: EarlierDecision): Partial<Task> {
  const { revision, decided_at, decided_by, decided_for, impersonator_id, comment, counter_pct, valid_until } = earlier;
  return {
    status: 'approved',
    carried_from: revision,
    decided_at,
    decided_by,
    decided_for,
    impersonator_id,
    comment,
    counter_pct,
    valid_until,
  };
}

/** Records whether an earlier approval stands, and gives what that means for the new task. */
async function takeOver(ctx: Context, { earlier, cause }: Verdict): Promise<Partial<Task>> {
  const { quote_id, revision, approval_group, valid_until, counter_pct } = earlier;
  const details = {
    group: approval_group.name,
    revision,
    cause: cause ?? '',
    valid_until: valid_until ?? '',
    counter_pct,
  };
  const event = cause ? approvalLapsed : approvalCarried;
  await record<typeof details>({ ...ctx, actor: null }, event, quote_id, details);
  return cause ? { lapse: { revision, cause, counter_pct } } : carriedFrom(earlier);
}

export function newTask(request: Request, seat: Seat, position: number): Task {
  const { id: request_id, quote_id } = request;
  return {
    id: randomUUID(),
    request_id,
    quote_id,
    position,
    ...seat,
    status: 'awaited',
    lapse: null,
    reassignment: null,
    asked_at: null,
    ...NOT_WAITING,
    ...UNDECIDED,
  };
}

async function insertTasks(ctx: Context, tasks: readonly Task[]): Promise<void> {
  if (tasks.length === 0) return;
  const rows = tasks.map((task) => ({
    ...task,
    approval_group: json(task.approval_group),
    reasons: json(task.reasons),
    tests: json(task.tests),
    lapse: task.lapse && json(task.lapse),
    reassignment: null,
  }));
  await ctx.db.insertInto('approval_tasks').values(rows).execute();
}

/** Freezes the approval plan of a quote that has just been submitted, under its lock. Nobody is asked yet. */
export async function openApproval(
  ctx: UserContext,
  quote: Quote,
  { facts, content, clauses, business_case }: Submission,
): Promise<Case> {
  const { policy, version } = await loadPolicyInForce(ctx);
  const plan = route(policy, facts, await loadWordingFields(ctx));
  const commitment = commitmentOf(facts, content, clauses);
  const request: Request = {
    id: randomUUID(),
    quote_id: quote.id,
    revision: quote.revision,
    status: 'pending',
    policy_version: version,
    workflow_name: plan.workflow_name,
    reminder_hours: policy.reminder_hours,
    escalation_hours: policy.escalation_hours,
    submitted_by: ctx.actor.id,
    impersonator_id: ctx.actor.impersonator?.id ?? null,
    submitted_at: ctx.now(),
    closed_at: null,
    business_case,
  };
  await ctx.db
    .insertInto('approval_requests')
    .values({ ...request, commitment: json(commitment), business_case: business_case && json(business_case) })
    .execute();

  const interested = (await interestedIn(ctx, quote)).add(ctx.actor.id);
  const groups = [DEAL_DESK, ...plan.steps.flat().map(({ group }) => group)];
  const colleagues = await loadColleagues(ctx, { groups, ids: [ctx.actor.id, quote.owner.id] });
  const seats = seatsOf(
    policy,
    plan,
    quote,
    colleagues.filter(({ id }) => !interested.has(id)),
  );
  const tasks = seats.map((seat, position) => newTask(request, seat, position));

  if (quote.revision > 1) {
    const reapproval = {
      decisions: await loadEarlierDecisions(ctx, quote),
      commitment,
      interested,
      today: await todayFor(ctx, quote),
    };
    for (const task of tasks) {
      const verdict = verdictOn(reapproval, task);
      if (verdict) Object.assign(task, await takeOver(ctx, verdict));
    }
  }
  await insertTasks(ctx, tasks);
  return { quote, request, tasks, assignments: [], interested, colleagues };
}
