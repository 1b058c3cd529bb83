import type { Expression } from 'kysely';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { proposalIdOf } from '../../quote/proposals/options.ts';

/**
 * Call it before the quote's own expiry moves. The links that were sent to last as long as the quote go on doing so, and
 * one whose sender chose a number of days keeps them. An option is also reached through the links to its whole proposal.
 */
export async function extendLinks(
  ctx: Context,
  { id, revision }: Quote,
  expires_at: Expression<string>,
): Promise<void> {
  const proposalId = await proposalIdOf(ctx, id);
  const usualExpiries = ctx.db
    .selectFrom('quotes')
    .select('quotes.expires_at')
    .where((eb) => eb('quotes.id', '=', id).or('quotes.proposal_id', '=', proposalId));
  await ctx.db
    .updateTable('quote_links')
    .set({ expires_at })
    .where((eb) => eb.or([eb.and({ quote_id: id, revision }), eb('proposal_id', '=', proposalId)]))
    .where('expires_at', 'in', usualExpiries)
    .where('expires_at', '<', expires_at)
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
