import { addOption } from '../../../src/server/flows/proposals/feature.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { loadQuote } from '../../../src/server/quote/record/load-quote.ts';
import { actingAs } from '../company/acting-as.ts';

/** Gives the seller's newest draft of new business a second option, on another term. */
export async function seedProposal(system: Context): Promise<void> {
  const ctx = await actingAs(system, 'rep');
  const { id } = await ctx.db
    .selectFrom('quotes')
    .select('id')
    .where((row) => row.and({ owner_id: ctx.actor.id, status_id: 'INCOMPLETE', is_coterm: false }))
    .where('deal_type', '<>', 'R')
    .orderBy('created_at', 'desc')
    .executeTakeFirstOrThrow();
  const draft = await loadQuote(ctx, id);
  const years = draft.fields.contract_length === 36 ? 5 : 3;
  await addOption(ctx, draft, `${draft.fields.quote_name}, ${years} years`, years * 12);
}
