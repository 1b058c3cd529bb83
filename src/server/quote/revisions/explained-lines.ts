import { sql } from 'kysely';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { getExplainedLine } from '../../../core/quote/record-operations.ts';
import { explainedLineFor } from '../../../core/quote/revisions/redact-frozen.ts';
import { explainLines, type LineDetail } from '../../../core/reference/pricing/explain.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuote } from '../record/load-quote.ts';
import { checkRevisionIsVisible } from '../record/sold-through.ts';
import { explainAndPack, unpackLines } from './packed-lines.ts';

/** Explains the lines of the revision that is being frozen, once and for all. */
export async function storeExplainedLines(ctx: Context, quote: Quote, content: QuoteContent): Promise<void> {
  const batches = await explainAndPack(toPricingInput(content));
  // A change that only gives units back has no lines.
  if (batches.length === 0) return;
  await ctx.db
    .insertInto('explained_lines')
    .values(batches.map((batch) => ({ quote_id: quote.id, revision: quote.revision, ...batch })))
    .execute();
}

/** A frozen revision's lines, still packed, to hand to a worker thread. A draft has none. */
export async function loadPackedLines(ctx: Context, quote_id: string, revision: number): Promise<Uint8Array[]> {
  const rows = await ctx.db
    .selectFrom('explained_lines')
    .select('lines')
    .where((row) => row.and({ quote_id, revision }))
    .orderBy('position')
    .execute();
  return rows.map(({ lines }) => lines);
}

/** The lines of a frozen revision, in order. The caller has checked that the user may see them whole. */
export async function loadExplainedLines(ctx: Context, quoteId: string, revision: number): Promise<LineDetail[]> {
  return unpackLines(await loadPackedLines(ctx, quoteId, revision));
}

/** The lines of the quote's latest revision: as they were frozen or, for a draft, as its content prices today. */
export async function latestExplainedLines(ctx: Context, quote: Quote, content: QuoteContent): Promise<LineDetail[]> {
  const frozen = await loadExplainedLines(ctx, quote.id, quote.revision);
  return frozen.length > 0 ? frozen : explainLines(toPricingInput(content));
}

export const explainedLineHandler = implement(getExplainedLine, async (ctx, { id, revision, line_id }) => {
  const quote = await loadQuote(ctx, id);
  await checkRevisionIsVisible(ctx, id, revision);
  const batches = await ctx.db
    .selectFrom('explained_lines')
    .select('lines')
    .where((row) => row.and({ quote_id: id, revision }))
    .where(sql<boolean>`${line_id} = any(line_ids)`)
    .execute();
  const line = (await unpackLines(batches.map(({ lines }) => lines))).find((each) => each.id === line_id);
  if (!line) throw notFound('line');
  return explainedLineFor(ctx.actor, quote, line);
});
