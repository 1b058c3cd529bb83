import { approvalLapsed } from '../../../../core/features/approvals/events.ts';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { transition } from '../../../quote/transitions/transition.ts';
import type { Request, Task } from '../tables.ts';
import { type Case, setAssignments, updateTask } from './case.ts';
import { todayFor } from './earlier-approvals.ts';
import { mailOutcome } from './mail.ts';
import { staffTask } from './staffing.ts';

export const UNDECIDED = {
  decided_at: null,
  decided_by: null,
  decided_for: null,
  impersonator_id: null,
  comment: null,
  counter_pct: null,
  valid_until: null,
  carried_from: null,
};
export const NOT_WAITING = { remind_at: null, escalate_at: null, is_unassigned: false };

export const hoursFromNow = (ctx: Context, hours: number): string => addMinutes(ctx.now(), hours * 60);

/** Ends a request, and removes its tasks from every queue. */
export async function closeCase(ctx: Context, approval: Case, status: Request['status']): Promise<void> {
  for (const task of approval.tasks.filter((open) => open.status === 'pending')) {
    await setAssignments(ctx, approval, task, []);
    await updateTask(ctx, task, { status: 'awaited', ...NOT_WAITING });
  }
  await ctx.db
    .updateTable('approval_requests')
    .set({ status, closed_at: ctx.now() })
    .where('id', '=', approval.request.id)
    .execute();
}

/** A carried approval can expire while others are still deciding. Its group is then asked after all. */
async function reopenExpired(ctx: Context, { quote, tasks }: Case): Promise<void> {
  const carried = tasks.filter(({ carried_from }) => carried_from !== null);
  if (carried.length === 0) return;
  const today = await todayFor(ctx, quote);
  for (const task of carried.filter(({ valid_until }) => (valid_until ?? '') < today)) {
    const lapse = { revision: task.carried_from ?? 0, cause: 'it has expired' };
    await updateTask(ctx, task, { status: 'awaited', ...UNDECIDED, lapse });
    await record({ ...ctx, actor: null }, approvalLapsed, quote.id, { group: task.approval_group.name, ...lapse });
  }
}

async function ask(ctx: Context, { request }: Case, task: Task): Promise<void> {
  await updateTask(ctx, task, {
    status: 'pending',
    asked_at: ctx.now(),
    remind_at: hoursFromNow(ctx, request.reminder_hours),
    escalate_at: hoursFromNow(ctx, request.escalation_hours),
  });
}

/** Approves the quote, once its request needs no more decisions. */
export async function approveQuote(ctx: Context, approval: Case): Promise<void> {
  const { quote, request, tasks } = approval;
  const [valid_until] = tasks.flatMap((task) => (task.carried_from === null ? [] : (task.valid_until ?? []))).sort();
  await closeCase(ctx, approval, 'approved');
  const approved = await transition(ctx, quote, 'approve', { valid_until, is_automatic: tasks.length === 0 });
  const fresh = tasks.filter(({ carried_from }) => carried_from === null);
  if (fresh.length === 0) return;
  await ctx.db
    .updateTable('approval_tasks')
    .set({ valid_until: approved.valid_until })
    .where('request_id', '=', request.id)
    .where('carried_from', 'is', null)
    .execute();
  const comments = fresh.flatMap(({ approval_group, comment }) =>
    comment ? [`${approval_group.name}: ${comment}`] : [],
  );
  await mailOutcome(ctx, approval, approved, comments);
}

/** Asks the first step that is not yet approved. Gives false when there is no such step. */
export async function askNextStep(ctx: Context, approval: Case): Promise<boolean> {
  const { tasks } = approval;
  if (!tasks.some(({ status }) => status === 'pending')) await reopenExpired(ctx, approval);
  const step = tasks.find(({ status }) => status !== 'approved')?.step;
  if (step === undefined) return false;
  for (const task of tasks.filter((other) => other.step === step && other.status !== 'approved')) {
    if (task.status === 'awaited') await ask(ctx, approval, task);
    await staffTask(ctx, approval, task);
  }
  return true;
}

/** After a decision, asks the next step or approves the quote. */
export async function advance(ctx: Context, approval: Case): Promise<void> {
  if (!(await askNextStep(ctx, approval))) await approveQuote(ctx, approval);
}
