import { randomUUID } from 'node:crypto';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import { copyLegacyQuote, getLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import type { LegacyLine } from '../../../core/features/contracts/legacy.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { quoteCopied } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { skuMatcher } from '../../../core/reference/catalog/match-sku.ts';
import { nameOfCopy } from '../../../core/reference/quote-fields/fields.ts';
import { headerFrom, raiseOnce } from '../../features/contracts/raise-quote.ts';
import { productsOnSale } from '../../features/contracts/successors.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { similarSkus } from '../../reference/catalog/find-products.ts';
import { freshOpportunity } from './create-quote.ts';

/** For each old line, the line that a copy would have. Support covers the line before it. */
async function copiesOf(ctx: Context, lines: readonly LegacyLine[]): Promise<(NewLine | undefined)[]> {
  const similar = await similarSkus(
    ctx,
    lines.map(({ sku }) => sku),
  );
  const [match, onSale] = [skuMatcher(similar), await productsOnSale(ctx, similar)];
  let covered: NewLine | undefined;
  return lines.map(({ sku: written, quantity, discount_pct }) => {
    const meanings = match(written);
    const product = meanings.length === 1 ? onSale.get(meanings[0] ?? '') : undefined;
    if (product?.percent_of_parent) return covered && { id: randomUUID(), sku: product.sku, parent_id: covered.id };
    covered = product && { id: randomUUID(), sku: product.sku, quantity, discount_pct: discount_pct ?? undefined };
    return covered;
  });
}

async function loadLegacy(
  ctx: Context,
  id: string,
): Promise<{ quote: Quote; legacy_number: string; issued_on: string; total: string; lines: LegacyLine[] }> {
  const quote = await loadQuote(ctx, id);
  const legacy = await ctx.db
    .selectFrom('legacy_quotes')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(['legacy_number', 'issued_on', 'lines', 'net as total'])
    .where('quote_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('legacy quote'));
  return { quote, ...legacy };
}

export const getLegacyQuoteHandler = implement(getLegacyQuote, async (ctx, { id }) => {
  const legacy = await loadLegacy(ctx, id);
  const copies = await copiesOf(ctx, legacy.lines);
  return { ...legacy, lines: legacy.lines.map((line, index) => ({ ...line, copies_as: copies[index]?.sku ?? null })) };
});

export const copyLegacyQuoteHandler = implement(copyLegacyQuote, async (ctx, { id, opportunity_id, copy_id }) => {
  const { quote, lines } = await loadLegacy(ctx, id);
  const opportunity = await freshOpportunity(ctx, opportunity_id);
  return raiseOnce(ctx, copy_id, async (ctx, copyId) => {
    const header = await headerFrom(ctx, opportunity, {
      quote_name: nameOfCopy(quote.fields),
      contract_length: quote.fields.contract_length ?? 12,
      ...(!opportunity.fields.contract_start_date && { contract_start_date: today(ctx) }),
    });
    const copies = (await copiesOf(ctx, lines)).filter((line) => line !== undefined);
    await insertQuote(ctx, { ...header, id: copyId, lines: withSortKeys(copies) });
    await record(ctx, quoteCopied, copyId, { original_id: id, original_number: quote.number });
  });
});
