import type { Quote } from '../../../core/quote/quote.ts';
import { checkAgainstContracts } from '../../features/contracts/check-quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { makePrimary, primaryQuoteId, stopBeingPrimary } from '../../quote/record/primary.ts';
import { transition } from '../../quote/transitions/transition.ts';

export async function archive(ctx: Context, quote: Quote, reason?: string): Promise<Quote> {
  await stopBeingPrimary(ctx, quote);
  return transition(ctx, quote, 'archive', { reason });
}

export async function restore(ctx: Context, quote: Quote, reason?: string): Promise<Quote> {
  if (!(await primaryQuoteId(ctx, quote.opportunity_id))) await makePrimary(ctx, quote);
  const restored = await transition(ctx, quote, 'restore', { reason });
  // The quote can be accepted again, and its contracts may have changed while it was archived.
  if (restored.status_id === 'APPROVED' && !restored.is_expired) await checkAgainstContracts(ctx, quote.id);
  return restored;
}
