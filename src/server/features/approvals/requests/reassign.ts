import { approvalReassigned } from '../../../../core/features/approvals/events.ts';
import { AppError, invalidField } from '../../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../../core/foundation/audit/event.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { hoursFromNow } from './advance.ts';
import { assignmentsOf, setAssignments, updateTask } from './case.ts';
import { pendingTask, type SeenTask } from './decide.ts';
import { conflictOf, mayReassign } from './eligibility.ts';
import { mailRequest } from './mail.ts';

/** Hands a pending task of a locked quote to one person, in place of all who held it. */
export async function reassign(
  ctx: UserContext,
  quote: Quote,
  { user_id, reason, ...seen }: SeenTask & { user_id: string; reason: string },
): Promise<void> {
  if (!can(ctx.actor, 'run_deal_desk')) throw new AppError('FORBIDDEN', 'Only deal desk can reassign an approval.');
  const { approval, task } = await pendingTask(ctx, quote, seen);
  if (!mayReassign(approval, task, ctx.actor))
    throw new AppError('FORBIDDEN', 'You have worked on this quote, so someone else in deal desk must reassign it.');
  if (assignmentsOf(approval, task).some((held) => held.kind === 'reassigned' && held.user_id === user_id)) return;
  const [person] = await loadColleagues(ctx, { ids: [user_id] });
  if (!person) throw invalidField('user_id', 'Choose an active colleague who may see quotes.');
  const conflict = conflictOf(approval, task, user_id);
  if (conflict) throw invalidField('user_id', `${person.name} ${conflict}, so cannot decide.`);

  await setAssignments(ctx, approval, task, [{ task_id: task.id, user_id, kind: 'reassigned' }]);
  await updateTask(ctx, task, {
    is_unassigned: false,
    reassignment: { user_id, by: nameOfActor(ctx.actor), reason },
    remind_at: hoursFromNow(ctx, approval.request.reminder_hours),
    escalate_at: hoursFromNow(ctx, approval.request.escalation_hours),
  });
  await record(ctx, approvalReassigned, quote.id, { group: task.approval_group.name, to: person.name, reason });
  await mailRequest(ctx, approval, task, [person], 'Approval needed');
}
