import { type RawBuilder, sql } from 'kysely';
import type { NextStep } from '../../../core/features/overview/operations.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { quoteIsCountered } from '../../quote/record/load-quote.ts';
import { dealIsOpen } from '../../quote/record/open-deals.ts';
import { ownerCannotSend } from '../../quote/record/sold-through.ts';
import { isDelegatedTo, isMine } from '../approvals/requests/queue.ts';

/** The ids of the approved quotes of resellers' users that wait for this user to send the distributor's link. */
function toSendForResellers(actor: Actor): RawBuilder<unknown> {
  const isOnTeam = sql`${can(actor, 'create_quote')}
    and opportunity_id in (select opportunity_id from opportunity_team where user_id = ${actor.id})`;
  return sql`select id from quotes
    where owner_id = any(array(select id from users where partner_account_id is not null))
      and status_id = 'APPROVED' and ${ownerCannotSend} and (${can(actor, 'run_deal_desk')} or ${isOnTeam})
      and not exists (select from quote_links
        where quote_id = quotes.id and revision = quotes.revision and audience = 'DISTRIBUTOR')`;
}

/** An expression on `quotes` for what the user must do next. It is null when the quote is not waiting for them. */
export function nextStep(ctx: UserContext): { step: RawBuilder<NextStep | null>; exists: RawBuilder<boolean> } {
  const { actor } = ctx;
  const toDecide = sql`select quote_id from approval_tasks
    where status = 'pending' and (${isMine(actor)} or ${isDelegatedTo(actor)})`;
  const hasOpenQuestion = sql`exists (
    select from approval_requests request join approval_messages question on question.request_id = request.id
    where request.quote_id = quotes.id and request.status = 'pending' and question.is_question
      and not exists (select from approval_messages answer
        where answer.request_id = request.id and answer.question_id = question.id))`;
  const isUnsent = sql`not exists (select from quote_links where quote_id = quotes.id and revision = quotes.revision)`;
  const step = sql<NextStep | null>`case
    when quotes.id = any(array(${toDecide})) then 'decide'
    when quotes.status_id = 'PENDING_APPROVAL' and ${hasOpenQuestion} then 'answer'
    when quotes.status_id = 'REJECTED' and ${dealIsOpen} then case when ${quoteIsCountered(ctx)} then 'counter' else 'revise' end
    when quotes.status_id = 'APPROVED' and quotes.expires_at > ${ctx.now()} and ${dealIsOpen}
      then case when ${ownerCannotSend} then 'send_for_reseller' when ${isUnsent} then 'send' end
  end`;
  const candidates = sql`array(${toDecide} union all select id from quotes where owner_id = ${actor.id}
    union all ${toSendForResellers(actor)})`;
  return { step, exists: sql`quotes.id = any(${candidates}) and ${step} is not null` };
}
