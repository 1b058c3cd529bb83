import type { Colleague } from '../../../../core/features/approvals/members.ts';
import { DEAL_DESK } from '../../../../core/features/approvals/policy.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import type { Assignment, Request, Task } from '../tables.ts';

/** A request with all that deciding it needs. It is changed only under its quote's lock, and kept in step with its rows. */
export interface Case {
  quote: Quote;
  request: Request;
  tasks: Task[];
  assignments: Assignment[];
  /** Those who own, submitted or priced the quote. */
  interested: Set<string>;
  colleagues: Colleague[];
}

export function loadRequests(ctx: Context, quoteId: string): Promise<Request[]> {
  return ctx.db
    .selectFrom('approval_requests')
    .select(['id', 'quote_id', 'revision', 'status', 'policy_version', 'workflow_name', 'reminder_hours'])
    .select(['escalation_hours', 'submitted_by', 'impersonator_id', 'submitted_at', 'closed_at', 'business_case'])
    .where('quote_id', '=', quoteId)
    .orderBy('revision', 'desc')
    .execute();
}

export async function interestedIn(ctx: Context, quote: Quote): Promise<Set<string>> {
  const editors = await ctx.db.selectFrom('quote_editors').select('user_id').where('quote_id', '=', quote.id).execute();
  return new Set([quote.owner.id, ...editors.map(({ user_id }) => user_id)]);
}

export async function loadCase(ctx: Context, quote: Quote, request: Request): Promise<Case> {
  const tasks = await ctx.db
    .selectFrom('approval_tasks')
    .selectAll()
    .where('request_id', '=', request.id)
    .orderBy('position')
    .execute();
  const assignments = await ctx.db
    .selectFrom('approval_assignments')
    .innerJoin('approval_tasks', 'approval_tasks.id', 'task_id')
    .selectAll('approval_assignments')
    .where('request_id', '=', request.id)
    .execute();
  const groups = [DEAL_DESK, ...tasks.map(({ approval_group }) => approval_group)];
  const ids = [request.submitted_by, quote.owner.id, ...assignments.map(({ user_id }) => user_id)];
  const interested = (await interestedIn(ctx, quote)).add(request.submitted_by);
  return { quote, request, tasks, assignments, interested, colleagues: await loadColleagues(ctx, { groups, ids }) };
}

export async function findOpenCase(ctx: Context, quote: Quote): Promise<Case | undefined> {
  const request = (await loadRequests(ctx, quote.id)).find(({ status }) => status === 'pending');
  return request && loadCase(ctx, quote, request);
}

export function assignmentsOf({ assignments }: Case, task: Task): Assignment[] {
  return assignments.filter(({ task_id }) => task_id === task.id);
}

export function peopleAsked(approval: Case, task: Task): Colleague[] {
  const ids = assignmentsOf(approval, task).map(({ user_id }) => user_id);
  return approval.colleagues.filter(({ id }) => ids.includes(id));
}

export async function setAssignments(
  ctx: Context,
  approval: Case,
  task: Task,
  assignments: Assignment[],
): Promise<void> {
  if (assignmentsOf(approval, task).length > 0)
    await ctx.db.deleteFrom('approval_assignments').where('task_id', '=', task.id).execute();
  approval.assignments = [...approval.assignments.filter(({ task_id }) => task_id !== task.id), ...assignments];
  if (assignments.length === 0) return;
  await ctx.db.insertInto('approval_assignments').values(assignments).execute();
  await addViewers(
    ctx,
    task.quote_id,
    assignments.map(({ user_id }) => user_id),
  );
}

export async function addViewers(ctx: Context, quote_id: string, userIds: readonly string[]): Promise<void> {
  await ctx.db
    .insertInto('quote_viewers')
    .values(userIds.map((user_id) => ({ quote_id, user_id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

type TaskChanges = Partial<Omit<Task, 'approval_group' | 'reasons' | 'tests'>>;

export async function updateTask(ctx: Context, task: Task, changes: TaskChanges): Promise<void> {
  const { lapse, reassignment } = changes;
  const columns = { ...changes, lapse: lapse && json(lapse), reassignment: reassignment && json(reassignment) };
  await ctx.db.updateTable('approval_tasks').set(columns).where('id', '=', task.id).execute();
  Object.assign(task, changes);
}
