import { partiesOf } from '../../../core/quote/parties.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** The parties follow the opportunity, and the CRM may have changed them under a frozen revision. */
export async function havePartiesChanged(ctx: Context, quote: Quote): Promise<boolean> {
  const frozen = await ctx.db
    .selectFrom('quote_revisions')
    .select('facts')
    .where((row) => row.and({ quote_id: quote.id, revision: quote.revision }))
    .executeTakeFirst();
  const parties = Object.entries(partiesOf(quote, quote.fields));
  return frozen !== undefined && parties.some(([party, id]) => frozen.facts[party] !== id);
}
