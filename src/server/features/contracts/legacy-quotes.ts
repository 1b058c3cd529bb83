import { randomUUID } from 'node:crypto';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import { legacyQuoteRemoved } from '../../../core/features/contracts/events.ts';
import { getLegacyQuote, removeLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import { coverageOf } from '../../../core/features/contracts/legacy-support.ts';
import {
  type LegacyLine,
  type LegacyLineKind,
  type LegacyQuote,
  mayBeCovered,
} from '../../../core/features/contracts/legacy.ts';
import { invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { skuMatcher } from '../../../core/reference/catalog/match-sku.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { deleteQuote } from '../../quote/record/delete-quote.ts';
import { loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { similarSkus } from '../../reference/catalog/find-products.ts';
import { type CatalogEntry, productsOnSale } from './successors.ts';

function kindOf({ amount, quantity }: LegacyLine, product: CatalogEntry | undefined): LegacyLineKind {
  if (amount.startsWith('-') || quantity < 0) return 'credit';
  if (!product) return 'unsold';
  if (product.percent_of_parent) return 'support';
  if (product.delivery_type === 'HARDWARE' || product.support_sku) return 'supported';
  return product.delivery_type === 'SUBSCRIPTION' ? 'subscription' : 'service';
}

/** Says for each line what it would be on a current quote. */
async function withCopies(ctx: Context, lines: readonly LegacyLine[]): Promise<LegacyQuote['lines']> {
  const similar = await similarSkus(
    ctx,
    lines.map(({ sku }) => sku),
  );
  const [match, onSale] = [skuMatcher(similar), await productsOnSale(ctx, similar)];
  const sorted = lines.map((line) => {
    const meanings = match(line.sku);
    const product = meanings.length === 1 ? onSale.get(meanings[0] ?? '') : undefined;
    const kind = kindOf(line, product);
    return { ...line, kind, copies_as: product && kind !== 'credit' ? product.sku : null };
  });
  const coverage = coverageOf(sorted);
  return sorted.map((line, place) => {
    const covers = coverage.get(place)?.filter((other) => sorted[other]?.copies_as) ?? null;
    return { ...line, covers, copies_as: covers?.length === 0 ? null : line.copies_as };
  });
}

/** The caller has checked that the user may see the quote. */
export async function loadLegacyQuote(ctx: Context, id: string): Promise<LegacyQuote> {
  const legacy = await ctx.db
    .selectFrom('legacy_quotes')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(['legacy_number', 'issued_on', 'lines', 'net as total'])
    .where('quote_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('legacy quote'));
  return { ...legacy, lines: await withCopies(ctx, legacy.lines) };
}

/** The lines of a current quote, with each product followed by its support. `answers` say what a support line covers. */
export function linesOfCopy({ lines }: LegacyQuote, answers: readonly { line: number; covers: number[] }[]): NewLine[] {
  const answered = new Map(answers.map(({ line, covers }) => [line, covers]));
  const supports = lines.flatMap(({ kind, copies_as, covers, sku, quantity }, place) => {
    if (kind !== 'support' || !copies_as) return [];
    const places = answered.get(place) ?? covers;
    const name = `${sku} on line ${place + 1}`;
    if (!places)
      throw invalidField(
        'support',
        `${name} supports ${formatCount(quantity)}, which matches no products. Choose the lines that it covers.`,
      );
    if (!places.every((other) => lines[other] && mayBeCovered(lines[other])))
      throw invalidField(
        'support',
        `${name} can cover only hardware and subscriptions of this quote that are still sold.`,
      );
    return places.map((covered) => ({ covered, sku: copies_as }));
  });
  const supportsOf = groupBy(supports, ({ covered }) => covered);
  return lines.flatMap(({ kind, copies_as, quantity, discount_pct }, place) => {
    if (kind === 'support' || !copies_as) return [];
    const id = randomUUID();
    const skus = new Set(supportsOf.get(place)?.map(({ sku }) => sku));
    return [
      { id, sku: copies_as, quantity, discount_pct: discount_pct ?? undefined },
      ...Array.from(skus, (sku) => ({ id: randomUUID(), sku, parent_id: id })),
    ];
  });
}

export const getLegacyQuoteHandler = implement(getLegacyQuote, async (ctx, { id }) => {
  await loadQuote(ctx, id);
  return loadLegacyQuote(ctx, id);
});

export const removeLegacyQuoteHandler = implement(removeLegacyQuote, (ctx, { id, reason }) =>
  inTransaction(ctx, async (ctx) => {
    const { number } = await lockQuote(ctx, id);
    const { legacy_number } = await ctx.db
      .deleteFrom('legacy_quotes')
      .where('quote_id', '=', id)
      .returning('legacy_number')
      .executeTakeFirstOrThrow(() => notFound('legacy quote'));
    await record(ctx, legacyQuoteRemoved, id, { number, legacy_number, reason });
    await deleteQuote(ctx, id);
    return null;
  }),
);
