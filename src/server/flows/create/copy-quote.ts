import { randomUUID } from 'node:crypto';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { quoteCopied } from '../../../core/quote/events.ts';
import { copyQuote } from '../../../core/quote/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { checkMayQuoteChannel } from '../../../core/reference/quote-fields/field-rules.ts';
import { nameOfCopy } from '../../../core/reference/quote-fields/fields.ts';
import { copyClauseChanges } from '../../features/clauses/quote-clauses.ts';
import { copyContractLinks } from '../../features/contracts/links.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../../quote/record/answer-with-quote.ts';
import { insertQuote, quoteExists } from '../../quote/record/insert-quote.ts';
import { loadContent, lockQuote } from '../../quote/record/load-quote.ts';

/** Makes a new draft from a locked quote, on the same opportunity. */
export async function copy(ctx: UserContext, original: Quote, copy_id: string, quote_name: string): Promise<void> {
  const { id } = original;
  if (original.quote_type === 'LEGACY')
    throw new AppError('CONFLICT', 'Copy a legacy quote from its own summary, which asks for an opportunity.');
  const mayCreate = can(ctx.actor, 'create_quote');
  if (mayCreate) checkMayQuoteChannel(ctx.actor, original.fields);

  const { fields, lines, basis } = await loadContent(ctx, original);
  await insertQuote(ctx, {
    id: copy_id,
    opportunity_id: original.opportunity_id,
    owner_id: mayCreate ? ctx.actor.id : original.owner.id,
    fields: { ...fields, quote_name },
    sources: Object.fromEntries(Object.entries(original.sources).filter(([name]) => name !== 'quote_name')),
    is_coterm: original.is_coterm,
    lines,
    basis,
  });
  await ctx.db
    .updateTable('quotes')
    .from('quotes as original')
    .set((eb) => ({
      shipments: eb.ref('original.shipments').$castTo(),
      opportunity_fields: eb.ref('original.opportunity_fields').$castTo(),
    }))
    .where('quotes.id', '=', copy_id)
    .where('original.id', '=', id)
    .execute();
  // The copy has the same prices, so whoever set them may not approve it either.
  await ctx.db
    .insertInto('quote_editors')
    .columns(['quote_id', 'user_id'])
    .expression((eb) =>
      eb
        .selectFrom('quote_editors')
        .select([eb.cast(eb.val(copy_id), 'uuid').as('quote_id'), 'user_id'])
        .where('quote_id', '=', id),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await copyContractLinks(ctx, id, copy_id);
  await copyClauseChanges(ctx, id, copy_id);
  await record(ctx, quoteCopied, copy_id, { original_id: id, original_number: original.number });
}

export const copyQuoteHandler = implement(copyQuote, (ctx, { id, copy_id = randomUUID() }) =>
  answerWithQuote(ctx, copy_id, async (ctx) => {
    const original = await lockQuote(ctx, id);
    if (!(await quoteExists(ctx, copy_id))) await copy(ctx, original, copy_id, nameOfCopy(original.fields));
  }),
);
