import { messagePosted } from '../../../../core/features/approvals/events.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../../core/quote/rights.ts';
import type { Person } from '../../../../core/reference/identity/user.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { type Case, findOpenCase } from './case.ts';
import { askedAs } from './eligibility.ts';
import { dealDeskOf, mailAll, sellersOf, titleOf } from './mail.ts';

async function readersOf(ctx: UserContext, approval: Case, is_question: boolean): Promise<Person[]> {
  // A partner's user never sees approval details, so deal desk answers for them.
  if (is_question) return sellersOf(approval).length > 0 ? sellersOf(approval) : dealDeskOf(approval);
  return ctx.db
    .selectFrom('approval_messages')
    .innerJoin('users', 'users.id', 'author_id')
    .select(['users.id', 'name', 'email'])
    .where((row) => row.and({ request_id: approval.request.id, is_question: true, is_disabled: false }))
    .execute();
}

/** An approver's question, or the seller's answer. Neither changes the request. */
export async function postMessage(ctx: UserContext, quote: Quote, text: string, is_question: boolean): Promise<void> {
  const { actor } = ctx;
  const approval = await findOpenCase(ctx, quote);
  if (!approval) throw new AppError('CONFLICT', `${quote.number} no longer waits for approval.`);
  if (is_question ? !approval.tasks.some((task) => askedAs(approval, task, actor)) : !mayWorkOn(actor, quote)) {
    throw new AppError(
      'FORBIDDEN',
      is_question
        ? 'Only someone who is asked to decide can ask a question.'
        : 'Only the sellers of this quote can answer.',
    );
  }
  await ctx.db
    .insertInto('approval_messages')
    .values({ request_id: approval.request.id, author_id: actor.id, is_question, text, at: ctx.now() })
    .execute();
  await record(ctx, messagePosted, quote.id, { is_question });
  await mailAll(ctx, await readersOf(ctx, approval, is_question), {
    subject: `${is_question ? 'Question' : 'Answer'}: ${titleOf(quote)}`,
    paragraphs: [`${actor.name} ${is_question ? 'asks, before deciding' : 'answers'}:`, text],
    action: { label: is_question ? 'Answer' : 'Review the quote', path: decisionPath(quote.id) },
  });
}
