import { sql } from 'kysely';
import { contractProblem, type Link } from '../../../core/features/contracts/check-quote.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLines } from '../../quote/record/lines.ts';
import { loadQuote, quoteIsExpired } from '../../quote/record/load-quote.ts';
import { loadLink } from './links.ts';

/** An expired approval can no longer be accepted, so it holds nothing up. */
async function checkNoRival(ctx: Context, quoteId: string, { contracts }: Link): Promise<void> {
  const rival = await ctx.db
    .selectFrom('contract_quotes')
    .innerJoin('quotes', 'quotes.id', 'contract_quotes.quote_id')
    .innerJoin('quote_lines as theirs', 'theirs.quote_id', 'quotes.id')
    .select(['quotes.number', 'theirs.sku', 'purpose'])
    .where(
      'contract_id',
      'in',
      contracts.map(({ id }) => id),
    )
    .where('quotes.id', '<>', quoteId)
    .where('status_id', 'in', ['PENDING_APPROVAL', 'APPROVED', 'ACCEPTED'])
    .where(sql<boolean>`not ${quoteIsExpired(ctx)}`)
    .where('theirs.contract_line_id', 'in', (eb) =>
      eb.selectFrom('quote_lines').select('contract_line_id').where('quote_id', '=', quoteId),
    )
    .orderBy('theirs.sort_key')
    .limit(1)
    .executeTakeFirst();
  if (!rival) return;
  const kind = rival.purpose === 'renewal' ? 'renewal' : 'true-up';
  throw new AppError(
    'CONFLICT',
    `${rival.sku} is already on the submitted ${kind} ${rival.number}. A contract line takes one at a time: book, recall, revise or archive that quote first.`,
  );
}

/** Holds the quote's contracts until the transaction ends, and refuses the quote unless it still fits them. */
export async function checkAgainstContracts(
  ctx: Context,
  quoteId: string,
): Promise<{ quote: Quote; link: Link | null }> {
  const link = await loadLink(ctx, quoteId, { locks: true });
  const quote = await loadQuote({ ...ctx, actor: null }, quoteId);
  const problem = contractProblem({ ...quote, lines: await loadLines(ctx, quoteId) }, link);
  if (problem) throw new AppError('CONFLICT', problem);
  if (link) await checkNoRival(ctx, quoteId, link);
  return { quote, link };
}
