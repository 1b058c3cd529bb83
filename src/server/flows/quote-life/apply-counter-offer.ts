import { randomUUID } from 'node:crypto';
import { isCounterOffer, meetCounterOffer } from '../../../core/features/approvals/counter-offer.ts';
import { applyCounterOffer } from '../../../core/features/approvals/operations.ts';
import type { Command } from '../../../core/features/line-editor/commands.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { loadCase, loadRequests } from '../../features/approvals/requests/case.ts';
import type { Request } from '../../features/approvals/tables.ts';
import { applyEdit } from '../../features/line-editor/edit-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { changeSeenQuote } from '../../quote/record/answer-with-quote.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { completeBasis, skusOf } from '../../quote/record/price-basis.ts';
import { checkMayTake } from '../../quote/transitions/take-action.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { submit } from './submit-quote.ts';

async function loadCounterOffer(ctx: UserContext, quote: Quote): Promise<{ request: Request; percent: string }> {
  const request = (await loadRequests(ctx, quote.id)).find(({ revision }) => revision === quote.revision);
  const percent = request && (await loadCase(ctx, quote, request)).tasks.find(isCounterOffer)?.counter_pct;
  if (!percent) throw new AppError('CONFLICT', `${quote.number} has no counter-offer to apply.`);
  return { request, percent };
}

function discountCommands(before: QuoteContent, after: QuoteContent): Command[] {
  const lowered = after.lines.filter((line, index) => line !== before.lines[index]);
  const { discount_pct = null, adjustment = null } = after.fields;
  return [
    { type: 'set_fields', fields: { discount_pct, adjustment } },
    { type: 'update_lines', lines: lowered.map(({ id, discount_pct }) => ({ id, discount_pct })) },
  ];
}

/** Revises the quote, lowers its discounts to the counter-offer and submits it, or does none of these. */
export const applyCounterOfferHandler = implement(applyCounterOffer, (ctx, seen) =>
  changeSeenQuote(ctx, seen, async (ctx, quote) => {
    const { request, percent } = await loadCounterOffer(ctx, quote);
    checkMayTake(ctx, quote, 'revise');
    const content = await loadContent(ctx, quote);
    const lowered = meetCounterOffer(content, await completeBasis(ctx, quote, skusOf(content.lines)), percent);
    if (!lowered) {
      throw new AppError(
        'REFUSED',
        `Even with no discount, the prices, rates or free months of this quote give more than ${formatPercent(percent)}. Revise it by hand: the counter-offer stands once you are within it.`,
      );
    }

    const { id, version } = await transition(ctx, quote, 'revise');
    await applyEdit(ctx, { id, version, key: randomUUID(), commands: discountCommands(content, lowered) });
    const ready = await transition(ctx, await loadQuote(ctx, id), 'go_to_terms');
    return submit(ctx, ready, { carried: request.business_case });
  }),
);
