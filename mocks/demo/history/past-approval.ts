import { randomUUID } from 'node:crypto';
import type { Commitment } from '../../../src/core/features/approvals/commitment.ts';
import { approvalCarried, approvalDecided, approvalRequested } from '../../../src/core/features/approvals/events.ts';
import { type Colleague, membersOf } from '../../../src/core/features/approvals/members.ts';
import { route } from '../../../src/core/features/approvals/route.ts';
import { groupBy } from '../../../src/core/foundation/collections/group-by.ts';
import { addDays, addMinutes, dateIn } from '../../../src/core/foundation/time/dates.ts';
import type { Quote } from '../../../src/core/quote/quote.ts';
import type { ConditionField } from '../../../src/core/reference/conditions/tree.ts';
import type { PublishedPolicy } from '../../../src/server/features/approvals/policy/published-policy.ts';
import { type EarlierDecision, verdictOn } from '../../../src/server/features/approvals/requests/earlier-approvals.ts';
import { carriedFrom, newTask } from '../../../src/server/features/approvals/requests/open-approval.ts';
import { seatsOf } from '../../../src/server/features/approvals/requests/seats.ts';
import type { Request, Task } from '../../../src/server/features/approvals/tables.ts';
import type { Chance } from './chance.ts';
import { type Ledger, note } from './ledger.ts';

/** The data that every past deal is simulated against. */
export interface Stage {
  chance: Chance;
  ledger: Ledger;
  published: PublishedPolicy;
  fields: ConditionField[];
  colleagues: Colleague[];
  validity_days: number;
}

export interface Outcome {
  status: 'approved' | 'rejected';
  at: string;
  valid_until: string;
  is_automatic: boolean;
}

/** The longest time that each group takes to decide, in hours. */
const MAX_HOURS_TO_DECIDE: Record<string, number> = {
  'sales-director': 20,
  'deal-desk': 10,
  rvp: 40,
  finance: 44,
  legal: 70,
  cro: 60,
  cfo: 60,
};
const COMMENTS = [
  'Fine, given the competition.',
  'Agreed for this deal only.',
  'Yes, if it closes this quarter.',
  'The volume justifies it.',
];
const OBJECTIONS = [
  'Too deep for a deal of this size.',
  'Come back with a longer term or a smaller discount.',
  'This would set the price for the whole account.',
];

function decide(
  { chance, ledger, colleagues, validity_days }: Stage,
  quote: Quote,
  task: Task,
  askedAt: string,
  mayReject: boolean,
): string {
  const group = task.approval_group.name;
  const asked = membersOf(task.approval_group, quote, colleagues);
  const person = chance.pick(asked);
  const outcome = mayReject && chance.happens(task.step === 0 ? 10 : 22) ? 'rejected' : 'approved';
  const comment = outcome === 'rejected' ? chance.pick(OBJECTIONS) : chance.happens(30) ? chance.pick(COMMENTS) : null;
  const at = addMinutes(
    askedAt,
    chance.between(20, chance.between(3, MAX_HOURS_TO_DECIDE[task.approval_group.id] ?? 30) * 60),
  );
  const valid_until = outcome === 'approved' ? addDays(dateIn(at), validity_days) : null;
  Object.assign(task, {
    status: outcome,
    asked_at: askedAt,
    decided_at: at,
    decided_by: person.id,
    decided_for: person.id,
    comment,
    valid_until,
  });
  for (const { id } of asked) {
    if (!ledger.quote_viewers.some((row) => row.quote_id === quote.id && row.user_id === id))
      ledger.quote_viewers.push({ quote_id: quote.id, user_id: id });
  }
  note(ledger, askedAt, null, approvalRequested, quote.id, {
    group,
    people: asked.map(({ name }) => name),
    note: null,
  });
  note(ledger, at, person, approvalDecided, quote.id, { group, outcome, comment, on_behalf_of: null });
  return at;
}

/** Routes a past submission with the real engine, and lets its approvers decide. Their decisions join `earlier`. */
export function playApproval(
  stage: Stage,
  quote: Quote,
  commitment: Commitment,
  submitted_at: string,
  earlier: EarlierDecision[],
): Outcome {
  const {
    ledger,
    published: { policy, version },
  } = stage;
  const plan = route(policy, commitment.facts, stage.fields);
  const request: Request = {
    id: randomUUID(),
    quote_id: quote.id,
    revision: quote.revision,
    status: 'approved',
    policy_version: version,
    workflow_name: plan.workflow_name,
    reminder_hours: policy.reminder_hours,
    escalation_hours: policy.escalation_hours,
    submitted_by: quote.owner.id,
    impersonator_id: null,
    submitted_at,
    closed_at: null,
    business_case: null,
  };
  const tasks = seatsOf(policy, plan, quote, stage.colleagues).map((seat, position) =>
    newTask(request, seat, position),
  );
  for (const task of tasks) {
    const verdict = verdictOn(
      { decisions: earlier, commitment, interested: new Set(), today: dateIn(submitted_at) },
      task,
    );
    if (!verdict || verdict.cause) continue;
    const details = {
      group: task.approval_group.name,
      revision: verdict.earlier.revision,
      valid_until: verdict.earlier.valid_until ?? '',
    };
    Object.assign(task, carriedFrom(verdict.earlier));
    note(ledger, submitted_at, null, approvalCarried, quote.id, details);
  }

  let at = submitted_at;
  for (const step of groupBy(
    tasks.filter(({ status }) => status === 'awaited'),
    (task) => task.step,
  ).values()) {
    // Only a step with a single group rejects, so that no parallel group decides after the request has ended.
    const mayReject = quote.revision === 1 && step.length === 1;
    at = step
      .map((task) => decide(stage, quote, task, at, mayReject))
      .reduce((latest, next) => (next > latest ? next : latest));
    if (step.some(({ status }) => status === 'rejected')) break;
  }
  const status = tasks.some((task) => task.status === 'rejected') ? 'rejected' : 'approved';
  const expiries = tasks.flatMap((task) => (task.carried_from === null ? [] : (task.valid_until ?? [])));
  const [valid_until = ''] = [...expiries, addDays(dateIn(at), stage.validity_days)].sort();
  const decided = tasks.filter((task) => task.asked_at !== null);
  if (status === 'approved') for (const task of decided) task.valid_until = valid_until;
  earlier.unshift(...decided.map((task) => ({ ...task, revision: quote.revision, commitment })));
  ledger.approval_requests.push({ ...request, status, closed_at: at, commitment });
  ledger.approval_tasks.push(...tasks);
  return { status, at, valid_until, is_automatic: tasks.length === 0 };
}
