import { approvalRequested } from '../../../../core/features/approvals/events.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import type { Assignment, Task } from '../tables.ts';
import { assignmentsOf, type Case, peopleAsked, setAssignments, updateTask } from './case.ts';
import { ableBackup, conflictOf, seatHolders } from './eligibility.ts';
import { mailDealDesk, mailRequest } from './mail.ts';

function whyNoMember(approval: Case, task: Task): string {
  const conflicts = seatHolders(approval, task).map(({ id, name }) => `${name} ${conflictOf(approval, task, id)}`);
  if (conflicts.length > 0) return listOf(conflicts);
  const { is_global, roles } = task.approval_group;
  if (task.member_id) return 'The person asked is no longer an active member';
  return is_global || roles.length === 0
    ? 'The group has no active member'
    : `No active member covers ${approval.quote.region ?? 'this account'}`;
}

export const isEscalated = ({ status, escalate_at }: Task): boolean => status === 'pending' && escalate_at === null;

/** Who should hold the task now, with the reason if that is not its group's members. */
export function staffFor(approval: Case, task: Task): { assignments: Assignment[]; note: string | null } {
  const isAble = (id: string): boolean =>
    approval.colleagues.some((colleague) => colleague.id === id) && !conflictOf(approval, task, id);
  // A backup who was asked only because no member could decide gives up the task once a member can.
  const standIns = assignmentsOf(approval, task).filter(
    ({ kind, user_id }) => isAble(user_id) && (kind === 'reassigned' || (kind === 'backup' && isEscalated(task))),
  );
  if (standIns.some(({ kind }) => kind === 'reassigned')) return { assignments: standIns, note: null };

  const members = seatHolders(approval, task).filter(({ id }) => isAble(id));
  if (members.length > 0) {
    const asked = members
      .filter(({ id }) => !standIns.some(({ user_id }) => user_id === id))
      .map(({ id }): Assignment => ({ task_id: task.id, user_id: id, kind: 'member' }));
    return { assignments: [...asked, ...standIns], note: null };
  }

  const backup = ableBackup(approval, task);
  const cause = whyNoMember(approval, task);
  return backup
    ? {
        assignments: [{ task_id: task.id, user_id: backup.id, kind: 'backup' }],
        note: `${cause}, so it goes to the backup.`,
      }
    : { assignments: [], note: `${cause}, so deal desk must reassign it.` };
}

/** Assigns a pending task to those who can decide it, and mails any who are new. */
export async function staffTask(ctx: Context, approval: Case, task: Task): Promise<void> {
  const before = assignmentsOf(approval, task).map(({ user_id }) => user_id);
  const { assignments, note } = staffFor(approval, task);
  const is_unassigned = assignments.length === 0;
  const isSame = before.length === assignments.length && assignments.every(({ user_id }) => before.includes(user_id));
  if (isSame && is_unassigned === task.is_unassigned) return;

  await setAssignments(ctx, approval, task, assignments);
  if (is_unassigned !== task.is_unassigned) await updateTask(ctx, task, { is_unassigned });
  const newcomers = peopleAsked(approval, task).filter(({ id }) => !before.includes(id));
  if (!is_unassigned && newcomers.length === 0) return;
  const people = newcomers.map(({ name }) => name);
  await record({ ...ctx, actor: null }, approvalRequested, task.quote_id, {
    group: task.approval_group.name,
    people,
    note,
  });
  if (is_unassigned) await mailDealDesk(ctx, approval, task, note ?? '');
  else await mailRequest(ctx, approval, task, newcomers, 'Approval needed');
}
