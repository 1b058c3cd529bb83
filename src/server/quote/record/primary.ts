import { primaryChanged } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';

// The caller holds the opportunity's lock.

async function setPrimary(ctx: Context, quoteId: string, is_primary: boolean): Promise<void> {
  await ctx.db.updateTable('quotes').set({ is_primary }).where('id', '=', quoteId).execute();
  await record(ctx, primaryChanged, quoteId, { is_primary });
}

export async function primaryQuoteId(ctx: Context, opportunityId: string): Promise<string | undefined> {
  const primary = await ctx.db
    .selectFrom('quotes')
    .select('id')
    .where('opportunity_id', '=', opportunityId)
    .where('is_primary', '=', true)
    .executeTakeFirst();
  return primary?.id;
}

export async function makePrimary(ctx: Context, quote: Pick<Quote, 'id' | 'opportunity_id'>): Promise<void> {
  const formerId = await primaryQuoteId(ctx, quote.opportunity_id);
  if (formerId === quote.id) return;
  if (formerId) await setPrimary(ctx, formerId, false);
  await setPrimary(ctx, quote.id, true);
}

export async function stopBeingPrimary(ctx: Context, quote: Quote): Promise<void> {
  if (quote.is_primary) await setPrimary(ctx, quote.id, false);
}

/** The number of another quote of the same opportunity that has been accepted. */
export async function acceptedSibling(ctx: Context, quote: Quote): Promise<string | undefined> {
  const sibling = await ctx.db
    .selectFrom('quotes')
    .select('number')
    .where('opportunity_id', '=', quote.opportunity_id)
    .where('id', '<>', quote.id)
    .where('status_id', 'in', ['ACCEPTED', 'COMPLETED'])
    .where('quote_type', '<>', 'LEGACY')
    .executeTakeFirst();
  return sibling?.number;
}
