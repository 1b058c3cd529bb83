import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { otherOptions } from '../../quote/proposals/options.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { archive } from './archive-quote.ts';
import { recall } from './submit-quote.ts';

/** Archives the options that the buyer did not choose, first recalling any that wait for approval. */
export async function archiveOtherOptions(ctx: Context, accepted: Quote): Promise<void> {
  const reason = 'Another option was accepted';
  for (const other of await otherOptions(ctx, accepted)) {
    if (other.status_id === 'ARCHIVED') continue;
    await archive(ctx, other.status_id === 'PENDING_APPROVAL' ? await recall(ctx, other, reason) : other, reason);
    await ctx.db.updateTable('quotes').set({ archived_for: accepted.id }).where('id', '=', other.id).execute();
  }
}

export async function restoreOtherOptions(ctx: Context, voided: Quote): Promise<void> {
  const archived = await ctx.db
    .updateTable('quotes')
    .set({ archived_for: null })
    .where((row) => row.and({ opportunity_id: voided.opportunity_id, archived_for: voided.id }))
    .returning(['id', 'status_id'])
    .execute();
  for (const { id } of archived.filter(({ status_id }) => status_id === 'ARCHIVED')) {
    const option = await loadQuote({ ...ctx, actor: null }, id);
    await transition(ctx, option, 'restore', { reason: 'The acceptance of the other option was voided' });
  }
}
