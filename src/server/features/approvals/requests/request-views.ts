import { reasonsFor } from '../../../../core/features/approvals/reasons.ts';
import {
  type Flow,
  type RequestView,
  requestViewSchema,
  type Seat,
  statusOfAll,
} from '../../../../core/features/approvals/view.ts';
import { bothNames } from '../../../../core/foundation/audit/event.ts';
import { groupBy } from '../../../../core/foundation/collections/group-by.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { Facts } from '../../../../core/reference/conditions/tree.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { chargedAmount } from '../../../quote/revisions/charged-amount.ts';
import { namesOf } from '../policy/colleagues.ts';
import type { Request, Task } from '../tables.ts';
import type { Case } from './case.ts';
import { staffFor } from './staffing.ts';
import { deciderOf, type Names, notesOf } from './task-notes.ts';

function peopleOf(waiting: Case, task: Task): string[] {
  const ids = staffFor(waiting, task).assignments.map(({ user_id }) => user_id);
  return waiting.colleagues.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}

function decisionOf(task: Task, names: Names): Seat['decision'] {
  const { decided_at, decided_by, decided_for, comment, counter_pct, carried_from } = task;
  if (decided_at === null) return null;
  const on_behalf_of = decided_for === decided_by ? null : (names.get(decided_for) ?? null);
  return { by: deciderOf(task, names), on_behalf_of, at: decided_at, comment, counter_pct, carried_from };
}

function seatOf(open: Case | undefined, task: Task, names: Names): Seat {
  const waiting = open?.request.id === task.request_id && !task.decided_at ? open : undefined;
  return {
    task_id: task.id,
    status: task.status,
    people: waiting ? peopleOf(waiting, task) : [],
    asked_at: task.asked_at,
    decision: decisionOf(task, names),
    notes: notesOf(task, waiting, names),
  };
}

/** Gathers seats into groups, and groups into steps. */
export function flowOf<Part extends Pick<Task, 'step' | 'approval_group' | 'reasons'>>(
  parts: readonly Part[],
  seesMargin: boolean,
  toSeat: (part: Part) => Seat,
): Flow {
  return [...groupBy(parts, ({ step }) => step).values()].map((inStep) =>
    [...groupBy(inStep, ({ approval_group }) => approval_group.id)].map(([group_id, ofGroup]) => {
      const seats = ofGroup.map(toSeat);
      const reasons = reasonsFor(seesMargin, ofGroup[0]?.reasons ?? []);
      return {
        group_id,
        group_name: ofGroup[0]?.approval_group.name ?? '',
        status: statusOfAll(seats),
        reasons,
        seats,
      };
    }),
  );
}

function figuresOf(
  ctx: UserContext,
  { facts, list, net }: { facts: Facts; list: string; net: string },
): RequestView['figures'] {
  const { margin_pct, ...open } = requestViewSchema.shape.figures.parse({ ...facts, list, net });
  const chargesNothing = Array.isArray(facts.skus) && facts.skus.length === 0;
  return can(ctx.actor, 'see_margin') && !chargesNothing ? { ...open, margin_pct } : open;
}

export async function requestViews(
  ctx: UserContext,
  quote: Quote,
  requests: Request[],
  open: Case | undefined,
): Promise<RequestView[]> {
  const tasks = await ctx.db
    .selectFrom('approval_tasks')
    .selectAll()
    .where('quote_id', '=', quote.id)
    .orderBy('position')
    .execute();
  const messages = await ctx.db
    .selectFrom('approval_messages')
    .innerJoin('approval_requests', 'approval_requests.id', 'request_id')
    .selectAll('approval_messages')
    .where('quote_id', '=', quote.id)
    .orderBy('approval_messages.id')
    .execute();
  const names = await namesOf(ctx, [
    ...requests.flatMap((request) => [request.submitted_by, request.impersonator_id]),
    ...tasks.flatMap((task) => [task.decided_by, task.decided_for, task.impersonator_id]),
    ...tasks.map(({ reassignment }) => reassignment?.user_id ?? null),
    ...messages.flatMap((message) => [message.author_id, message.impersonator_id]),
  ]);
  const signed = (userId: string, impersonatorId: string | null): string =>
    bothNames(names.get(userId) ?? '', names.get(impersonatorId));
  const revisions = await ctx.db
    .selectFrom('quote_revisions')
    .select(['revision', 'facts', 'net', chargedAmount('quote_revisions', 'list').as('list')])
    .where('quote_id', '=', quote.id)
    .execute();
  return requests.flatMap((request) =>
    revisions
      .filter(({ revision }) => revision === request.revision)
      .map((revision) => ({
        ...request,
        figures: figuresOf(ctx, revision),
        submitted_by: signed(request.submitted_by, request.impersonator_id),
        flow: flowOf(
          tasks.filter(({ request_id }) => request_id === request.id),
          can(ctx.actor, 'see_margin'),
          (task) => seatOf(open, task, names),
        ),
        messages: messages
          .filter(({ request_id }) => request_id === request.id)
          .map((message) => ({
            ...message,
            author: signed(message.author_id, message.impersonator_id),
            is_mine: message.author_id === ctx.actor.id,
          })),
      })),
  );
}
