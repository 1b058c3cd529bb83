import { sql } from 'kysely';
import { backgroundInWords, caseInWords } from '../../../../core/features/approvals/business-case.ts';
import { isCounterOffer } from '../../../../core/features/approvals/counter-offer.ts';
import { membersOf } from '../../../../core/features/approvals/members.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import { DEAL_DESK } from '../../../../core/features/approvals/policy.ts';
import { reasonInWords, reasonsFor } from '../../../../core/features/approvals/reasons.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { summaryPath } from '../../../../core/quote/paths.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { Person } from '../../../../core/reference/identity/user.ts';
import { type Mail, queueMail } from '../../../foundation/mail/queue-mail.ts';
import { type Context, today } from '../../../foundation/platform/context.ts';
import { userIsActive } from '../../../reference/identity/active-users.ts';
import type { Task } from '../tables.ts';
import { loadBackground } from './background.ts';
import type { Case } from './case.ts';
import { conflictOf } from './eligibility.ts';

// Email can be forwarded and read anywhere, so these never mention margin, whoever receives them.

export async function mailAll(ctx: Context, people: readonly Person[], mail: Omit<Mail, 'to'>): Promise<void> {
  for (const to of new Set(people.map(({ email }) => email))) await queueMail(ctx, { ...mail, to });
}

export const titleOf = (quote: Quote): string => `${quote.number} for ${quote.account_name}`;

async function delegatesOf(ctx: Context, people: readonly Person[]): Promise<Person[]> {
  const { rows } = await sql<Person>`
    select users.id, name, email from delegations join users on users.id = delegate_id
    where delegator_id = any(${people.map(({ id }) => id)}::uuid[]) and ${today(ctx)} between starts_on and ends_on
      and ended_at is null and ${userIsActive} and partner_account_id is null`.execute(ctx.db);
  return rows;
}

const asLines = (parts: string[][]): string =>
  parts.map((part) => part.join(': ').replaceAll('\n', '\n    ')).join('\n');

/** Today's delegates of these people are mailed too. */
export async function mailRequest(
  ctx: Context,
  approval: Case,
  task: Task,
  people: readonly Person[],
  heading: string,
): Promise<void> {
  const { quote, request } = approval;
  const delegates = (await delegatesOf(ctx, people)).filter(({ id }) => !conflictOf(approval, task, id));
  await mailAll(ctx, [...people, ...delegates], {
    subject: `${heading}: ${titleOf(quote)}`,
    paragraphs: [
      `${quote.owner.name}'s quote "${quote.fields.quote_name}" (revision ${quote.revision}) needs a decision from ${task.approval_group.name}.`,
      reasonsFor(false, task.reasons).map(reasonInWords).join('\n'),
      asLines(caseInWords(request.business_case)),
      asLines(backgroundInWords(await loadBackground(ctx, quote))),
    ],
    action: { label: 'Review the quote', path: decisionPath(quote.id) },
  });
}

export function dealDeskOf({ quote, colleagues }: Case): Person[] {
  return membersOf(DEAL_DESK, quote, colleagues);
}

export function mailDealDesk(ctx: Context, approval: Case, task: Task, why: string): Promise<void> {
  return mailAll(ctx, dealDeskOf(approval), {
    subject: `Approval stuck: ${titleOf(approval.quote)}`,
    paragraphs: [`${approval.quote.number} waits for ${task.approval_group.name}.`, why],
    action: { label: 'Reassign it', path: decisionPath(approval.quote.id) },
  });
}

/** The owner and the submitter, if they are our own staff. */
export function sellersOf({ quote, request, colleagues }: Case): Person[] {
  return colleagues.filter(({ id }) => id === quote.owner.id || id === request.submitted_by);
}

const counterInWords = ({ fields }: Quote, percent: string): string =>
  `"${fields.quote_name}" would be approved at a discount of up to ${formatPercent(percent)}. Open it to apply that in one click.`;

/** A partner's user learns the outcome, but not who decided or why. */
export async function mailOutcome(ctx: Context, approval: Case, decided: Quote, details: string[]): Promise<void> {
  const isApproved = decided.status_id === 'APPROVED';
  const outcome = isApproved
    ? `"${decided.fields.quote_name}" is approved, and can be sent. It is valid through ${formatDate(decided.valid_until ?? '')}.`
    : `"${decided.fields.quote_name}" was not approved. Revise it to submit it again.`;
  const mail = {
    subject: `${isApproved ? 'Approved' : 'Rejected'}: ${titleOf(decided)}`,
    action: { label: 'Open the quote', path: summaryPath(decided) },
  };
  const partners = await ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('id', '=', decided.owner.id)
    .where('partner_account_id', 'is not', null)
    .where('is_disabled', '=', false)
    .execute();
  const counter = isApproved ? undefined : approval.tasks.find(isCounterOffer)?.counter_pct;
  await mailAll(ctx, sellersOf(approval), {
    ...mail,
    ...(counter && { subject: `Counter-offer of up to ${formatPercent(counter)}: ${titleOf(decided)}` }),
    paragraphs: [counter ? counterInWords(decided, counter) : outcome, ...details],
  });
  await mailAll(ctx, partners, { ...mail, paragraphs: [outcome] });
}
