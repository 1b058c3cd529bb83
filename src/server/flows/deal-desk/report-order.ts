import { sql } from 'kysely';
import { reportQuoteOrder } from '../../../core/features/deal-desk/operations.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { statusLabel } from '../../../core/quote/status.ts';
import { implement } from '../../foundation/http/handler.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../../quote/record/answer-with-quote.ts';
import { lockQuote } from '../../quote/record/load-quote.ts';
import { setErpReport } from '../../quote/record/set-erp-report.ts';
import { userIsActive } from '../../reference/identity/active-users.ts';

function checkIsOrdered(quote: Quote, revision: number): void {
  if (quote.quote_type === 'LEGACY' || (quote.status_id !== 'ACCEPTED' && quote.status_id !== 'COMPLETED')) {
    const state = quote.quote_type === 'LEGACY' ? 'a legacy quote' : `in the state ${statusLabel(quote)}`;
    throw new AppError('CONFLICT', `Only an accepted or booked quote has an order, and ${quote.number} is ${state}.`);
  }
  if (revision !== quote.revision)
    throw new AppError('STALE', `The order of ${quote.number} is for revision ${quote.revision}, not ${revision}.`);
}

/** Tells deal desk, and the owner unless that is a partner's user. */
async function mailRejection(ctx: Context, quote: Quote, rejection: string): Promise<void> {
  const people = await ctx.db
    .selectFrom('users')
    .select('email')
    .where(userIsActive)
    .where('partner_account_id', 'is', null)
    .where(sql<boolean>`(id = ${quote.owner.id} or id in (select user_id from user_roles where role = 'DEAL_DESK'))`)
    .execute();
  for (const { email } of people) {
    await queueMail(ctx, {
      to: email,
      subject: `The ERP rejected ${quote.number}: ${quote.fields.quote_name}`,
      paragraphs: [`The ERP did not take the order of ${quote.account_name}, and gave this reason:`, rejection],
      action: { label: 'Open the quote', path: summaryPath(quote) },
    });
  }
}

export const reportOrderHandler = implement(
  reportQuoteOrder,
  (ctx, { id, revision, order_number = null, rejection = null }) =>
    answerWithQuote(ctx, id, async (ctx) => {
      if ((order_number === null) === (rejection === null))
        throw invalidField('order_number', 'Give either an order number or a rejection.');
      const quote = await lockQuote(ctx, id);
      checkIsOrdered(quote, revision);
      if (quote.erp_order_number === order_number && quote.erp_rejection === rejection) return;

      await setErpReport(ctx, id, { order_number, rejection });
      if (rejection !== null) await mailRejection(ctx, quote, rejection);
    }),
);
