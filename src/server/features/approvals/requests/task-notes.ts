import { approvalLapsed, decisionInWords } from '../../../../core/features/approvals/events.ts';
import { WHY_IT_STANDS } from '../../../../core/features/approvals/re-approval.ts';
import { bothNames } from '../../../../core/foundation/audit/event.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { Task } from '../tables.ts';
import type { Case } from './case.ts';
import { isEscalated, staffFor } from './staffing.ts';

// Notes are worded from a task's data each time that it is read, so that they are never out of date.

/** Users' names, by id. */
export type Names = ReadonlyMap<string | null, string>;

export function deciderOf({ decided_by, impersonator_id }: Task, names: Names): string {
  return bothNames(names.get(decided_by) ?? '', names.get(impersonator_id));
}

function earlierApprovalNote(task: Task, names: Names): string | null {
  const { lapse, carried_from, valid_until, approval_group, counter_pct } = task;
  if (lapse) return `${approvalLapsed.describe({ group: approval_group.name, ...lapse })}.`;
  if (carried_from === null || valid_until === null) return null;
  return `${deciderOf(task, names)}'s ${decisionInWords(carried_from, counter_pct)} stood, with its expiry of ${formatDate(valid_until)}, because ${WHY_IT_STANDS}.`;
}

function reassignmentNote({ reassignment }: Task, holderId: string | null | undefined, names: Names): string | null {
  if (!reassignment || reassignment.user_id !== holderId) return null;
  return `${reassignment.by} reassigned it to ${names.get(holderId)}: ${reassignment.reason}`;
}

function waitingNotes(approval: Case, task: Task, names: Names): (string | null)[] {
  const { assignments, note } = staffFor(approval, task);
  const isBackupAdded = assignments.length > 1 && assignments.some(({ kind }) => kind === 'backup');
  const overdue = `No decision came within ${countOf(approval.request.escalation_hours, 'hour')}`;
  return [
    note,
    reassignmentNote(task, assignments.find(({ kind }) => kind === 'reassigned')?.user_id, names),
    isEscalated(task) ? `${overdue}${isBackupAdded ? ', so the backup is asked too' : ''}.` : null,
  ];
}

function decidedNotes(task: Task, names: Names): (string | null)[] {
  const isByBackup = task.decided_for !== null && task.decided_for === task.approval_group.backup_user_id;
  return [reassignmentNote(task, task.decided_for, names) ?? (isByBackup ? "Decided by the group's backup." : null)];
}

/** `waiting` is the open request, if the task is one of its undecided ones. */
export function notesOf(task: Task, waiting: Case | undefined, names: Names): string[] {
  const notes = waiting ? waitingNotes(waiting, task, names) : decidedNotes(task, names);
  return [earlierApprovalNote(task, names), ...notes].filter((note) => note !== null);
}
