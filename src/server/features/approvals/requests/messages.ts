import { messagePosted } from '../../../../core/features/approvals/events.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import { AppError, notFound } from '../../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../../core/foundation/audit/event.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../../core/quote/rights.ts';
import { record } from '../../../foundation/audit/record.ts';
import type { UserContext } from '../../../foundation/platform/context.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { type Case, findOpenCase } from './case.ts';
import { askedAs } from './eligibility.ts';
import { dealDeskOf, mailAll, sellersOf, titleOf } from './mail.ts';

// Neither a question nor an answer changes the request.

interface Question {
  id: number;
  author_id: string;
  text: string;
}

async function openCase(ctx: UserContext, quote: Quote): Promise<Case> {
  const approval = await findOpenCase(ctx, quote);
  if (!approval) throw new AppError('CONFLICT', `${quote.number} no longer waits for approval.`);
  return approval;
}

async function post(
  ctx: UserContext,
  { quote, request }: Case,
  message: { text: string; is_question: boolean; question_id?: number },
): Promise<void> {
  const author = { author_id: ctx.actor.id, impersonator_id: ctx.actor.impersonator?.id };
  await ctx.db
    .insertInto('approval_messages')
    .values({ ...message, ...author, request_id: request.id, at: ctx.now() })
    .execute();
  await record(ctx, messagePosted, quote.id, { is_question: message.is_question });
}

export async function askQuestion(ctx: UserContext, quote: Quote, text: string): Promise<void> {
  const approval = await openCase(ctx, quote);
  if (!approval.tasks.some((task) => askedAs(approval, task, ctx.actor)))
    throw new AppError('FORBIDDEN', 'Only someone who is asked to decide can ask a question.');

  await post(ctx, approval, { text, is_question: true });
  const sellers = sellersOf(approval);
  // A partner's user never sees approval details, so deal desk answers for them.
  await mailAll(ctx, sellers.length > 0 ? sellers : dealDeskOf(approval), {
    subject: `Question: ${titleOf(quote)}`,
    paragraphs: [`${nameOfActor(ctx.actor)} asks, before deciding:`, text],
    action: { label: 'Answer', path: decisionPath(quote.id) },
  });
}

/** A program that names no question answers the latest one that has no answer yet, or else the latest. */
async function findQuestion(ctx: UserContext, { request }: Case, id?: number): Promise<Question | undefined> {
  const messages = await ctx.db
    .selectFrom('approval_messages')
    .selectAll()
    .where('request_id', '=', request.id)
    .orderBy('id', 'desc')
    .execute();
  const questions = messages.filter(({ is_question }) => is_question);
  const isUnanswered = (question: Question): boolean =>
    messages.every(({ question_id }) => question_id !== question.id);
  if (id === undefined) return questions.find(isUnanswered) ?? questions[0];
  const named = questions.find((question) => question.id === id);
  if (!named) throw notFound('question');
  return named;
}

export async function answerQuestion(ctx: UserContext, quote: Quote, text: string, questionId?: number): Promise<void> {
  const approval = await openCase(ctx, quote);
  if (!mayWorkOn(ctx.actor, quote)) throw new AppError('FORBIDDEN', 'Only the sellers of this quote can answer.');
  const question = await findQuestion(ctx, approval, questionId);

  await post(ctx, approval, { text, is_question: false, question_id: question?.id });
  if (!question) return;
  await mailAll(ctx, await loadColleagues(ctx, { ids: [question.author_id] }), {
    subject: `Answer: ${titleOf(quote)}`,
    paragraphs: ['You asked:', question.text, `${nameOfActor(ctx.actor)} answers:`, text],
    action: { label: 'Review the quote', path: decisionPath(quote.id) },
  });
}
