import { sql } from 'kysely';
import { contractProblem, type Link } from '../../../core/features/contracts/check-quote.ts';
import { PURPOSE_LABELS } from '../../../core/features/contracts/contract.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLines } from '../../quote/record/lines.ts';
import { loadQuote, quoteIsExpired } from '../../quote/record/load-quote.ts';
import { loadLink, lockLinkedContracts } from './links.ts';

/** Refuses the quote if a competing one is under way. An expired quote cannot be accepted, so it does not count. */
async function checkNoRival(ctx: Context, quoteId: string, { purpose, contracts }: Link): Promise<void> {
  const sharedSku = sql<string | null>`(
    select sku from quote_lines where quote_id = quotes.id
      and contract_line_id in (select contract_line_id from quote_lines where quote_id = ${quoteId})
    order by sort_key limit 1)`;
  const submitted = await ctx.db
    .selectFrom('contract_quotes')
    .innerJoin('quotes', 'quotes.id', 'contract_quotes.quote_id')
    .innerJoin('contracts', 'contracts.id', 'contract_id')
    .select(['quotes.number', 'contracts.number as contract_number', 'purpose', sharedSku.as('shared_sku')])
    .where(sql<boolean>`contract_id = any(${contracts.map(({ id }) => id)}::uuid[])`)
    .where('quotes.id', '<>', quoteId)
    // The options of one proposal are no rivals, since accepting one archives the rest.
    .where(
      sql<boolean>`(quotes.proposal_id = (select proposal_id from quotes own where own.id = ${quoteId})) is not true`,
    )
    .where('status_id', 'in', ['PENDING_APPROVAL', 'APPROVED', 'ACCEPTED'])
    .where(sql<boolean>`not ${quoteIsExpired(ctx)}`)
    .orderBy('quotes.number')
    .execute();
  // Two renewals of one contract compete even when they have no line in common.
  const rival = submitted.find((other) => other.shared_sku ?? (purpose === 'renewal' && other.purpose === 'renewal'));
  if (!rival) return;
  const kind = PURPOSE_LABELS[rival.purpose].toLowerCase();
  throw new AppError(
    'CONFLICT',
    `${rival.shared_sku ?? rival.contract_number} is already on the submitted ${kind} ${rival.number}, and can be on only one at a time. First book, recall, revise or archive that quote.`,
  );
}

/** Locks the quote's contracts until the transaction ends, and refuses the quote unless it still fits them. */
export async function checkAgainstContracts(
  ctx: Context,
  quoteId: string,
): Promise<{ quote: Quote; link: Link | null }> {
  await lockLinkedContracts(ctx, quoteId);
  const link = await loadLink(ctx, quoteId);
  const quote = await loadQuote({ ...ctx, actor: null }, quoteId);
  const problem = contractProblem({ ...quote, lines: await loadLines(ctx, quoteId) }, link);
  if (problem) throw new AppError('CONFLICT', problem);
  if (link) await checkNoRival(ctx, quoteId, link);
  return { quote, link };
}
