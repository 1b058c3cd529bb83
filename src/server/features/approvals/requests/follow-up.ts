import { type RawBuilder, sql } from 'kysely';
import { approvalEscalated } from '../../../../core/features/approvals/events.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { record } from '../../../foundation/audit/record.ts';
import { defineJob, enqueue, handleJob, recurring } from '../../../foundation/jobs/job.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import { lockQuote } from '../../../quote/record/load-quote.ts';
import type { Task } from '../tables.ts';
import { hoursFromNow } from './advance.ts';
import { assignmentsOf, type Case, findOpenCase, peopleAsked, setAssignments, updateTask } from './case.ts';
import { ableBackup } from './eligibility.ts';
import { mailDealDesk, mailRequest } from './mail.ts';
import { staffTask } from './staffing.ts';

const SWEEP_MINUTES = 10;

/** Adds the backup beside those already asked or, without one, tells deal desk. It never decides. */
async function escalate(ctx: Context, approval: Case, task: Task): Promise<void> {
  const held = assignmentsOf(approval, task);
  const backup = ableBackup(approval, task);
  const newcomer = held.some(({ user_id }) => user_id === backup?.id) ? undefined : backup;
  const to = newcomer?.name ?? 'deal desk';
  const note = `No decision within ${countOf(approval.request.escalation_hours, 'hour')}, so it was escalated to ${to}.`;
  await updateTask(ctx, task, { escalate_at: null });
  await record(ctx, approvalEscalated, task.quote_id, { group: task.approval_group.name, to });
  if (!newcomer) return mailDealDesk(ctx, approval, task, note);
  await setAssignments(ctx, approval, task, [...held, { task_id: task.id, user_id: newcomer.id, kind: 'backup' }]);
  await mailRequest(ctx, approval, task, [newcomer], 'Escalated to you');
}

async function remind(ctx: Context, approval: Case, task: Task): Promise<void> {
  await updateTask(ctx, task, { remind_at: hoursFromNow(ctx, approval.request.reminder_hours) });
  if (task.is_unassigned) await mailDealDesk(ctx, approval, task, 'Nobody can decide it until it is reassigned.');
  else await mailRequest(ctx, approval, task, peopleAsked(approval, task), 'Reminder');
}

async function followUp(ctx: Context, quoteId: string): Promise<void> {
  const approval = await findOpenCase(ctx, await lockQuote(ctx, quoteId));
  const isDue = (instant: string | null): boolean => instant !== null && instant <= ctx.now();
  if (!approval) return;
  for (const task of approval.tasks.filter(({ status }) => status === 'pending')) {
    await staffTask(ctx, approval, task);
    if (isDue(task.remind_at)) await remind(ctx, approval, task);
    if (isDue(task.escalate_at)) await escalate(ctx, approval, task);
  }
}

/** Each quote has a transaction of its own, so that no two are locked at once. */
async function followUpAll(ctx: Context, tasks: RawBuilder<boolean>): Promise<void> {
  const quotes = await ctx.db
    .selectFrom('approval_tasks')
    .select('quote_id')
    .distinct()
    .where('status', '=', 'pending')
    .where(tasks)
    .execute();
  for (const { quote_id } of quotes) await inTransaction(ctx, (ctx) => followUp(ctx, quote_id));
}

export const followUpApprovals = recurring('follow-up-approvals', SWEEP_MINUTES, (ctx) =>
  followUpAll(ctx, sql`(remind_at <= ${ctx.now()} or escalate_at <= ${ctx.now()})`),
);

const restaffJob = defineJob<{ user_id: string }>('restaff-approvals');

/** The tasks that a user holds, and those of groups that the user may have joined. */
export const restaffApprovals = handleJob(restaffJob, (ctx, { user_id }) =>
  followUpAll(
    ctx,
    sql`(is_unassigned or id in (select task_id from approval_assignments where user_id = ${user_id})
      or approval_group -> 'user_ids' ? ${user_id}::text
      or approval_group -> 'roles' ?| array(select role from user_roles where user_id = ${user_id}))`,
  ),
);

export async function queueRestaffing(ctx: Context, user_id: string): Promise<void> {
  await enqueue(ctx, restaffJob, { user_id });
}
