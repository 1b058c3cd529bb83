import type { Quote } from '../../../../core/quote/quote.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { closeCase } from './advance.ts';
import { findOpenCase } from './case.ts';

/** Takes the open approval request of a recalled quote out of everyone's queue. */
export async function withdrawApproval(ctx: Context, quote: Quote): Promise<void> {
  const approval = await findOpenCase(ctx, quote);
  if (approval) await closeCase(ctx, approval, 'withdrawn');
}
