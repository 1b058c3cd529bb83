import { isWithin } from '../../../../core/features/approvals/counter-offer.ts';
import { approvalDecided } from '../../../../core/features/approvals/events.ts';
import { AppError, invalidField } from '../../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../../core/foundation/audit/event.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { checkVersion } from '../../../quote/record/load-quote.ts';
import { transition, validityFromNow } from '../../../quote/transitions/transition.ts';
import { namesOf } from '../policy/colleagues.ts';
import type { Task } from '../tables.ts';
import { advance, closeCase, NOT_WAITING } from './advance.ts';
import { addViewers, type Case, findOpenCase, setAssignments, updateTask } from './case.ts';
import { actorConflict, askedAs } from './eligibility.ts';
import { mailOutcome } from './mail.ts';
import { staffFor } from './staffing.ts';
import { deciderOf } from './task-notes.ts';

export interface SeenTask {
  task_id: string;
  version: number;
}

interface Decision extends SeenTask {
  outcome: 'approved' | 'rejected';
  comment: string | null;
  /** Makes a rejection a counter-offer. */
  counter_pct?: string;
}

/** The task that a page named, refused unless it is still as that page saw it. */
export async function pendingTask(
  ctx: UserContext,
  quote: Quote,
  seen: SeenTask,
): Promise<{ approval: Case; task: Task }> {
  checkVersion(quote, seen.version);
  const approval = await findOpenCase(ctx, quote);
  const task = approval?.tasks.find(({ id }) => id === seen.task_id);
  if (!approval || !task) throw new AppError('CONFLICT', `${quote.number} no longer waits for this decision.`);
  const group = task.approval_group.name;
  if (task.status === 'awaited')
    throw new AppError('CONFLICT', `It is not yet the turn of ${group}: an earlier step must approve first.`);
  if (task.status !== 'pending') {
    const decider = deciderOf(task, await namesOf(ctx, [task.decided_by, task.impersonator_id]));
    throw new AppError('CONFLICT', `${decider} has already decided for ${group}.`);
  }
  return { approval, task };
}

async function isRepeat(ctx: UserContext, quote: Quote, { task_id, outcome, counter_pct }: Decision): Promise<boolean> {
  const same = await ctx.db
    .selectFrom('approval_tasks')
    .select('id')
    .where((row) => row.and({ id: task_id, quote_id: quote.id, status: outcome, decided_by: ctx.actor.id }))
    .where('counter_pct', 'is not distinct from', counter_pct ?? null)
    .executeTakeFirst();
  return same !== undefined;
}

async function checkCounterOffer(ctx: UserContext, quote: Quote, percent: string): Promise<void> {
  const { facts } = await ctx.db
    .selectFrom('quote_revisions')
    .select('facts')
    .where((row) => row.and({ quote_id: quote.id, revision: quote.revision }))
    .executeTakeFirstOrThrow();
  if (isWithin(facts, percent))
    throw invalidField(
      'up_to_pct',
      `The quote is already within ${formatPercent(percent)}. Approve it, or enter less.`,
    );
}

/** Approves or rejects one task of a locked quote. Repeating the same decision changes nothing. */
export async function decide(ctx: UserContext, quote: Quote, decision: Decision): Promise<void> {
  if (await isRepeat(ctx, quote, decision)) return;
  const { actor } = ctx;
  const { outcome, comment, counter_pct = null } = decision;
  const { approval, task } = await pendingTask(ctx, quote, decision);
  const group = task.approval_group.name;
  const conflict = actorConflict(approval, task, actor);
  const asked = askedAs(approval, task, actor);
  // The approvers are worked out again, since a role may have been removed a moment ago.
  if (conflict || !asked || !staffFor(approval, task).assignments.some(({ user_id }) => user_id === asked.id)) {
    throw new AppError('FORBIDDEN', conflict ?? `You have not been asked to decide for ${group}.`);
  }

  if (counter_pct !== null) await checkCounterOffer(ctx, quote, counter_pct);

  await setAssignments(ctx, approval, task, []);
  await addViewers(ctx, quote.id, [actor.id]);
  await updateTask(ctx, task, {
    status: outcome,
    ...NOT_WAITING,
    decided_at: ctx.now(),
    decided_by: actor.id,
    decided_for: asked.id,
    impersonator_id: actor.impersonator?.id ?? null,
    comment,
    counter_pct,
    valid_until:
      outcome === 'approved' || counter_pct !== null ? (await validityFromNow(ctx, quote)).valid_until : null,
  });
  await record(ctx, approvalDecided, quote.id, {
    group,
    outcome,
    comment,
    counter_pct,
    on_behalf_of: asked.id === actor.id ? null : asked.name,
  });
  if (outcome === 'approved') await advance(ctx, approval);
  else {
    await closeCase(ctx, approval, 'rejected');
    await mailOutcome(ctx, approval, await transition(ctx, quote, 'reject'), [
      `${nameOfActor(actor)}, for ${group}: ${comment ?? 'no comment.'}`,
    ]);
  }
}
