import { defineEvent, type EventType } from '../../foundation/audit/event.ts';
import { formatPercent } from '../../foundation/money/format.ts';
import { listOf } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { WHY_IT_STANDS } from './re-approval.ts';

function approvalEvent<Details>(
  name: string,
  describe: (details: Details & { group: string }) => string,
): EventType<Details & { group: string }> {
  return defineEvent({ type: `approval.${name}`, subject: 'quote', describe });
}

export const approvalRequested = approvalEvent<{ people: string[]; note: string | null }>(
  'requested',
  ({ group, people, note }) =>
    [
      people.length > 0
        ? `Asked ${listOf(people, 'or')} to decide for ${group}`
        : `Asked deal desk to reassign ${group}`,
      note,
    ]
      .filter(Boolean)
      .join('. '),
);

/** Entries from before counter-offers have no `counter_pct`. */
interface Countered {
  counter_pct?: string | null;
}

/** "approval of revision 1", or "counter-offer of up to 18% on revision 1". */
export function decisionInWords(revision: number, counterPct: string | null | undefined): string {
  return `${counterPct ? `counter-offer of up to ${formatPercent(counterPct)} on` : 'approval of'} revision ${revision}`;
}

function verdictInWords(outcome: 'approved' | 'rejected', counterPct: string | null | undefined): string {
  if (counterPct) return `Offered up to ${formatPercent(counterPct)}`;
  return outcome === 'approved' ? 'Approved' : 'Rejected';
}

export const approvalDecided = approvalEvent<
  Countered & {
    outcome: 'approved' | 'rejected';
    on_behalf_of: string | null;
    comment: string | null;
  }
>(
  'decided',
  ({ group, outcome, on_behalf_of, comment, counter_pct }) =>
    `${verdictInWords(outcome, counter_pct)} for ${group}${on_behalf_of ? `, on behalf of ${on_behalf_of}` : ''}${comment ? `: ${comment}` : ''}`,
);

export const approvalCarried = approvalEvent<Countered & { revision: number; valid_until: string }>(
  'carried',
  ({ group, revision, valid_until, counter_pct }) =>
    `The ${decisionInWords(revision, counter_pct)} by ${group} stands until ${formatDate(valid_until)}, because ${WHY_IT_STANDS}`,
);

export const approvalLapsed = approvalEvent<Countered & { revision: number; cause: string }>(
  'lapsed',
  ({ group, revision, cause, counter_pct }) =>
    `The ${decisionInWords(revision, counter_pct)} by ${group} no longer stands, because ${cause}`,
);

export const approvalReassigned = approvalEvent<{ to: string; reason: string }>(
  'reassigned',
  ({ group, to, reason }) => `Reassigned ${group} to ${to}: ${reason}`,
);

export const approvalEscalated = approvalEvent<{ to: string }>(
  'escalated',
  ({ group, to }) => `${group} has not decided in time, so it is escalated to ${to}`,
);

export const messagePosted = defineEvent<{ is_question: boolean }>({
  type: 'approval.message_posted',
  subject: 'quote',
  describe: ({ is_question }) => (is_question ? 'Asked the seller a question' : "Answered an approver's question"),
});

function policyEvent<Details>(name: string, describe: (details: Details) => string): EventType<Details> {
  return defineEvent({ type: `approval_policy.${name}`, subject: 'approval_policy', describe });
}

export const draftSaved = policyEvent<{ version: number }>('drafted', () => 'Changed the draft of the approval rules');
export const draftDiscarded = policyEvent<{ version: number }>(
  'draft_discarded',
  () => 'Discarded the draft of the approval rules',
);
export const policyPublished = policyEvent<{ version: number; restores: number | null }>(
  'published',
  ({ version, restores }) =>
    restores === null
      ? `Published version ${version} of the approval rules`
      : `Rolled the approval rules back to version ${restores}, as version ${version}`,
);
