import type { Expression } from 'kysely';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';

/**
 * Call it before the quote's own expiry moves. The links that were sent to last as long as the quote go on doing so, and
 * one whose sender chose a number of days keeps them.
 */
export async function extendLinks(
  ctx: Context,
  { id, revision }: Quote,
  expires_at: Expression<string>,
): Promise<void> {
  await ctx.db
    .updateTable('quote_links')
    .set({ expires_at })
    .where((link) => link.and({ quote_id: id, revision }))
    .where('expires_at', '=', ctx.db.selectFrom('quotes').select('quotes.expires_at').where('quotes.id', '=', id))
    .execute();
}

/** The quote's last day, when deal desk has moved it past the one that its documents print. */
export async function extendedUntil(ctx: Context, { id, revision, valid_until }: Quote): Promise<string | null> {
  const issued = await ctx.db
    .selectFrom('quote_revisions')
    .select('valid_until')
    .where((row) => row.and({ quote_id: id, revision }))
    .executeTakeFirst();
  return issued?.valid_until === valid_until ? null : valid_until;
}
