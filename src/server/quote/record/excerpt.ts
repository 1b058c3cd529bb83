import { type RawBuilder, sql } from 'kysely';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { subtractDecimals, sumDecimals } from '../../../core/foundation/money/decimal.ts';
import { bySortKey, type QuoteLine } from '../../../core/quote/line.ts';
import type { PriceBasis, QuotedProduct } from '../../../core/quote/price-basis.ts';
import { productsBySku, toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import { DEVICE_COUNTS, isDeviceSku } from '../../../core/reference/quote-fields/secure-access.ts';
import type { JsonText } from '../../foundation/db/columns.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { finishEdit, noteEditor } from './change-draft.ts';
import { loadLines, saveLines } from './lines.ts';
import { completeBasis, skusOf } from './price-basis.ts';

// An excerpt is a subset of a quote's lines, together with every line whose price or limits are connected with theirs.
// It prices exactly as it would within the whole quote, so editing it needs no other line to be loaded.

/** The kept rates, with these products and every support product. */
async function loadBasisOf(ctx: Context, quoteId: string, skus: readonly string[]): Promise<PriceBasis> {
  // The subquery decompresses the stored value once, and not once for each use.
  const { rows } = await sql<PriceBasis>`
    select whole -> 'rates' as rates, whole -> 'change' as change, coalesce((
      select jsonb_agg(product) from jsonb_array_elements(whole -> 'products') product
      where product ->> 'sku' = any(${skus}::text[]) or product -> 'percent_of_parent' = 'true'), '[]') as products
    from (select basis #> '{}' as whole from quotes where id = ${quoteId} offset 0) unpacked`.execute(ctx.db);
  const basis = rows[0] as PriceBasis;
  return { ...basis, change: basis.change ?? undefined };
}

/** The lines, with every line of the bundles that they are in. */
async function withWholeBundles(ctx: Context, quoteId: string, lines: QuoteLine[]): Promise<QuoteLine[]> {
  const found = new Map<string, QuoteLine>();
  for (let fresh = lines; fresh.length > 0;) {
    for (const line of fresh) found.set(line.id, line);
    const above = fresh.flatMap(({ bundle_id }) => (bundle_id === undefined || found.has(bundle_id) ? [] : bundle_id));
    const bundles = fresh.flatMap(({ id, bundle_number }) => (bundle_number === undefined ? [] : id));
    if (above.length + bundles.length === 0) break;
    const tied = await loadLines(ctx, quoteId, sql`id = any(${above}::uuid[]) or bundle_id = any(${bundles}::uuid[])`);
    fresh = tied.filter(({ id }) => !found.has(id));
  }
  return [...found.values()];
}

/**
 * The named lines, the lines that they cover, their bundles, all lines that share a volume tier or a device limit with
 * them or with the SKUs that are being added, and all their support.
 */
export async function loadExcerpt(
  ctx: Context,
  quote: Quote,
  lineIds: readonly string[],
  addedSkus: readonly string[],
): Promise<QuoteContent> {
  const named = sql`${lineIds}::uuid[]`;
  const parents = sql`array(select parent_id from quote_lines where quote_id = ${quote.id} and id = any(${named}))`;
  const own = await withWholeBundles(
    ctx,
    quote.id,
    await loadLines(ctx, quote.id, sql`id = any(${named} || ${parents})`),
  );
  const skus = [...skusOf(own), ...addedSkus];
  const devices = skus.some(isDeviceSku) ? DEVICE_COUNTS.map(({ sku }) => sku) : [];
  const basis = await loadBasisOf(ctx, quote.id, [...skus, ...devices]);

  const pooled = basis.products
    .filter(({ sku, tiers }) => tiers?.mode === 'RANGE' || isDeviceSku(sku))
    .map(({ sku }) => sku);
  const sharing = pooled.length > 0 ? await loadLines(ctx, quote.id, sql`sku = any(${pooled}::text[])`) : [];
  const covered = [...own, ...sharing].map(({ id }) => id);
  const hasSupport = basis.products.some(({ percent_of_parent }) => percent_of_parent);
  const support = hasSupport ? await loadLines(ctx, quote.id, sql`parent_id = any(${covered}::uuid[])`) : [];
  const lines = new Map([...own, ...sharing, ...support].map((line) => [line.id, line]));
  return { fields: quote.fields, basis, lines: [...lines.values()].sort(bySortKey) };
}

/** Those of the SKUs that no stored line of the quote has. */
async function skusWithoutLines(ctx: Context, quoteId: string, skus: readonly string[]): Promise<string[]> {
  if (skus.length === 0) return [];
  const { rows } = await sql<{ sku: string }>`
    select unnest(${skus}::text[]) as sku
    except select sku from quote_lines where quote_id = ${quoteId} and sku = any(${skus}::text[])`.execute(ctx.db);
  return rows.map(({ sku }) => sku);
}

/** The stored basis with these products added and those SKUs left out, worked out without loading it. */
function basisWith(
  added: readonly QuotedProduct[],
  gone: readonly string[],
): RawBuilder<JsonText<PriceBasis>> | undefined {
  if (added.length + gone.length === 0) return undefined;
  const remaining = sql`coalesce((
    select jsonb_agg(product) from jsonb_array_elements(basis -> 'products') product
    where product ->> 'sku' <> all(${gone}::text[])), '[]')`;
  // Taking a long list apart costs twice as much as the rest, so it is done only when a product leaves.
  const kept = gone.length > 0 ? remaining : sql`basis -> 'products'`;
  return sql`jsonb_set(basis, '{products}', (${kept}) || ${JSON.stringify(added)}::jsonb)`;
}

/**
 * Saves an excerpt's lines as they are after an edit, and moves the quote's totals by as much as the excerpt's have
 * moved. The quote must have no adjustment, whose limit depends on every line. Gives the new version.
 */
export async function saveExcerpt(
  ctx: UserContext,
  quote: Quote,
  before: QuoteContent,
  { lines, summary }: { lines: QuoteLine[]; summary: string },
): Promise<number> {
  const [known, skus] = [productsBySku(before.basis), new Set(skusOf(lines))];
  const newSkus = [...skus].filter((sku) => !known.has(sku));
  const added = newSkus.length > 0 ? (await completeBasis(ctx, quote, newSkus)).products : [];
  const basis = { ...before.basis, products: [...before.basis.products, ...added] };
  const former = priceQuote(toPricingInput(before)).totals;
  const present = priceQuote(toPricingInput({ ...before, basis, lines })).totals;
  const stored = await ctx.db
    .selectFrom('quotes')
    .select(['reseller_total', 'net'])
    .where('id', '=', quote.id)
    .executeTakeFirstOrThrow();
  const decimals = decimalsOf(quote.fields.currency_code);
  const moved = (total: string, level: 'reseller' | 'net'): string =>
    subtractDecimals(sumDecimals([total, present[level]], decimals), former[level], decimals);

  await saveLines(ctx, quote.id, before.lines, lines);
  await noteEditor(ctx, quote.id);
  const gone = await skusWithoutLines(
    ctx,
    quote.id,
    skusOf(before.lines).filter((sku) => !skus.has(sku)),
  );
  return finishEdit(ctx, quote, summary, {
    basis: basisWith(added, gone),
    reseller_total: moved(stored.reseller_total, 'reseller'),
    net: moved(stored.net, 'net'),
  });
}
