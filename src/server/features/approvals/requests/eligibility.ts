import { type Colleague, membersOf } from '../../../../core/features/approvals/members.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import type { Actor, Person } from '../../../../core/reference/identity/user.ts';
import type { Task } from '../tables.ts';
import { assignmentsOf, type Case } from './case.ts';

/** Why a person may not decide in a task's step, worded to end a sentence about them. Returns nothing when they may. */
export function conflictOf({ interested, tasks }: Case, task: Task, userId: string): string | undefined {
  if (interested.has(userId)) return 'owned, submitted or priced this quote';
  const hasDecided = tasks.some(
    (other) =>
      other.step === task.step && [other.decided_by, other.decided_for, other.impersonator_id].includes(userId),
  );
  return hasDecided ? 'already decided in this step' : undefined;
}

/** The members to whom the task belongs, including any who have a conflict of interest. */
export function seatHolders({ quote, colleagues }: Case, task: Task): Colleague[] {
  return membersOf(task.approval_group, quote, colleagues).filter(({ id }) => (task.member_id ?? id) === id);
}

export function ableBackup(approval: Case, task: Task): Colleague | undefined {
  return approval.colleagues.find(
    ({ id }) => id === task.approval_group.backup_user_id && !conflictOf(approval, task, id),
  );
}

/**
 * The approver on whose behalf the actor decides: the actor if they were asked, or else someone who has delegated to
 * them.
 */
export function askedAs(approval: Case, task: Task, actor: Actor): Person | undefined {
  const asked = assignmentsOf(approval, task).map(({ user_id }) => user_id);
  return [actor, ...actor.delegators].find(({ id }) => asked.includes(id));
}

/** Nobody chooses the approver of their own quote, unless it would otherwise have none. */
export function mayReassign({ interested }: Case, task: Task, actor: Actor): boolean {
  const isInterested = interested.has(actor.id) || interested.has(actor.impersonator?.id ?? '');
  return can(actor, 'run_deal_desk') && task.status === 'pending' && (task.is_unassigned || !isInterested);
}

/** Why the actor, or an admin who is acting as them, may not decide. */
export function actorConflict(approval: Case, task: Task, actor: Actor): string | undefined {
  const conflict =
    conflictOf(approval, task, actor.id) ?? (actor.impersonator && conflictOf(approval, task, actor.impersonator.id));
  return conflict ? `You ${conflict}, so someone else must decide.` : undefined;
}
