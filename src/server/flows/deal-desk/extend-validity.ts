import { extensionLimit } from '../../../core/features/deal-desk/extension-limit.ts';
import {
  type ExtensionLimit,
  extendQuoteValidity,
  getQuoteExtensionLimit,
} from '../../../core/features/deal-desk/operations.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { appliedPromotions } from '../../../core/quote/promotions/line-promotions.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { interestedIn } from '../../features/approvals/requests/case.ts';
import { extendLinks } from '../../features/documents/extend-links.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { changeSeenQuote } from '../../quote/record/answer-with-quote.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { endOfDay, setValidity } from '../../quote/record/set-validity.ts';
import { loadRevision } from '../../quote/revisions/revisions.ts';
import { validityFromNow } from '../../quote/transitions/transition.ts';

const never = (explanation: string): ExtensionLimit => ({ last_day: null, explanation });

async function limitFor(ctx: UserContext, quote: Quote): Promise<ExtensionLimit> {
  const { number, valid_until } = quote;
  if (quote.status_id !== 'APPROVED' || valid_until === null) return never('Only an approved quote can be extended.');
  if (quote.is_expired) return never(`${number} has already expired. Revise it and submit it again.`);
  const interested = await interestedIn(ctx, quote);
  if ([ctx.actor, ctx.actor.impersonator].some((user) => user && interested.has(user.id)))
    return never(`You owned, submitted or priced ${number}, so someone else must extend it.`);

  const issued = await loadRevision(ctx, quote.id, quote.revision);
  const promotions = appliedPromotions(issued.snapshot);
  return extensionLimit({ approved_until: issued.valid_until ?? valid_until, valid_until, promotions });
}

/** Extends a quote that the caller has locked. */
export async function extendValidity(ctx: UserContext, quote: Quote, to: string, reason: string): Promise<Quote> {
  const from = quote.valid_until;
  const { last_day, explanation } = await limitFor(ctx, quote);
  if (last_day === null || from === null) throw new AppError('REFUSED', explanation);
  if (to <= from) throw invalidField('valid_until', `Choose a day after ${formatDate(from)}.`);
  if (to > last_day) throw invalidField('valid_until', `Choose ${formatDate(last_day)} or earlier. ${explanation}`);

  const { time_zone } = await validityFromNow(ctx, quote);
  await extendLinks(ctx, quote, endOfDay(to, time_zone));
  await setValidity(ctx, quote, { from, to, time_zone, reason });
  return loadQuote(ctx, quote.id);
}

export const extensionHandlers = [
  implement(getQuoteExtensionLimit, async (ctx, { id }) => limitFor(ctx, await loadQuote(ctx, id))),
  implement(extendQuoteValidity, (ctx, { valid_until, reason, ...seen }) =>
    changeSeenQuote(ctx, seen, (ctx, quote) => extendValidity(ctx, quote, valid_until, reason)),
  ),
];
