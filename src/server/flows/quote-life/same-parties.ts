import { AppError } from '../../../core/foundation/api/errors.ts';
import { partiesOf } from '../../../core/quote/parties.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** The parties follow the opportunity, and the CRM may have changed them under a frozen revision. */
export async function checkSameParties(ctx: Context, quote: Quote): Promise<void> {
  const { facts } = await ctx.db
    .selectFrom('quote_revisions')
    .select('facts')
    .where((row) => row.and({ quote_id: quote.id, revision: quote.revision }))
    .executeTakeFirstOrThrow();
  if (Object.entries(partiesOf(quote, quote.fields)).every(([party, id]) => facts[party] === id)) return;
  throw new AppError(
    'CONFLICT',
    `The customer or a partner of ${quote.number} has changed since it was submitted. Its seller must change the opportunity back, or revise the quote.`,
  );
}
