import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { havePartiesChanged } from '../../quote/revisions/changed-parties.ts';

export async function checkSameParties(ctx: Context, quote: Quote): Promise<void> {
  if (!(await havePartiesChanged(ctx, quote))) return;
  throw new AppError(
    'CONFLICT',
    `The customer or a partner of ${quote.number} has changed since it was submitted. Its seller must change the opportunity back, or revise the quote.`,
  );
}
