import type { Commitment } from '../../../../core/features/approvals/commitment.ts';
import { isCounterOffer, whyCounterLapsed } from '../../../../core/features/approvals/counter-offer.ts';
import { whyItLapsed } from '../../../../core/features/approvals/re-approval.ts';
import { dateIn } from '../../../../core/foundation/time/dates.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { validityFromNow } from '../../../quote/transitions/transition.ts';
import type { Task } from '../tables.ts';
import type { Seat } from './seats.ts';

export type EarlierDecision = Task & { revision: number; commitment: Commitment };
export type Verdict = { earlier: EarlierDecision; cause: string | undefined };

/** Decisions that people gave on the quote's earlier revisions, newest first. */
export function loadEarlierDecisions(ctx: Context, quote: Quote): Promise<EarlierDecision[]> {
  return ctx.db
    .selectFrom('approval_tasks')
    .innerJoin('approval_requests', 'approval_requests.id', 'request_id')
    .selectAll('approval_tasks')
    .select(['revision', 'commitment'])
    .where('approval_tasks.quote_id', '=', quote.id)
    .where('decided_at', 'is not', null)
    .where('carried_from', 'is', null)
    .orderBy('revision', 'desc')
    .orderBy('position')
    .execute();
}

export interface Reapproval {
  decisions: readonly EarlierDecision[];
  commitment: Commitment;
  interested: ReadonlySet<string>;
  /** In the contracting entity's time zone. */
  today: string;
}

export async function todayFor(ctx: Context, quote: Quote): Promise<string> {
  return dateIn(ctx.now(), (await validityFromNow(ctx, quote)).time_zone);
}

function isOfSeat({ approval_group, member_id, turn }: Task, seat: Seat): boolean {
  return approval_group.id === seat.approval_group.id && member_id === seat.member_id && turn === seat.turn;
}

function causeOfLapse(
  { decisions, commitment, interested, today }: Reapproval,
  seat: Seat,
  earlier: EarlierDecision,
): string | undefined {
  const rejections = decisions.filter(
    ({ status, revision, approval_group }) =>
      status === 'rejected' && revision >= earlier.revision && approval_group.id === seat.approval_group.id,
  );
  if (!rejections.every(isCounterOffer)) return 'the same group has since rejected the quote';
  if (rejections.some((counter) => counter.revision > earlier.revision && isOfSeat(counter, seat)))
    return 'the same group has since made a counter-offer';
  if ((earlier.valid_until ?? '') < today) return 'it has expired';
  if (
    [earlier.decided_by, earlier.decided_for, earlier.impersonator_id].some((id) => id !== null && interested.has(id))
  )
    return 'its approver has since worked on the quote';
  if ([...seat.reasons, ...earlier.reasons].some(({ kind }) => kind === 'broken')) return 'a rule could not be tested';
  const tests = [...earlier.tests, ...seat.tests];
  return earlier.counter_pct === null
    ? whyItLapsed(tests, earlier.commitment, commitment)
    : whyCounterLapsed(tests, earlier.counter_pct, earlier.commitment, commitment);
}

/** The earlier approval or counter-offer that stands for a seat or, failing that, the latest one and why it does not. */
export function verdictOn(reapproval: Reapproval, seat: Seat): Verdict | undefined {
  const verdicts = reapproval.decisions
    .filter((decision) => (decision.status === 'approved' || isCounterOffer(decision)) && isOfSeat(decision, seat))
    .map((earlier) => ({ earlier, cause: causeOfLapse(reapproval, seat, earlier) }));
  return verdicts.find(({ cause }) => cause === undefined) ?? verdicts[0];
}
