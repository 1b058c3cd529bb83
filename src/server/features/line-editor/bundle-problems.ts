import { sql } from 'kysely';
import type { BundleProblem } from '../../../core/features/line-editor/operations.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { lookupOf, topLineOf } from '../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { onlyInBundle } from '../../../core/reference/catalog/product.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { skusOf } from '../../quote/record/price-basis.ts';
import { loadNesting, loadPublished } from '../../reference/bundles/load-bundles.ts';
import { withCheckers } from '../../reference/bundles/load-checkers.ts';

/** The bundles that today's published versions would not allow as they are. */
async function outdatedBundles(ctx: Context, lines: readonly QuoteLine[]): Promise<BundleProblem[]> {
  const inBundles = lines.filter(({ bundle_id, bundle_number }) => bundle_id ?? bundle_number);
  if (inBundles.length === 0) return [];
  const published = await withCheckers(ctx, await loadPublished(ctx, skusOf(inBundles)));
  const [optionsOf, find] = [groupBy(inBundles, ({ bundle_id }) => bundle_id), lookupOf(inBundles)];

  function faultsOf({ id, sku, bundle_number }: QuoteLine): string[] {
    const bundle = published.find((each) => each.sku === sku);
    if (bundle_number === undefined) return bundle ? ['Its options have not been chosen.'] : [];
    if (!bundle) return ['It is no longer sold with options.'];
    const options = optionsOf.get(id) ?? [];
    return [...bundle.problemsOf(options), ...bundle.outdatedTermsOf(options)];
  }
  return inBundles.flatMap((line) => {
    const faults = faultsOf(line).join(' ');
    if (!faults) return [];
    const top = topLineOf(line, find);
    return published.some(({ sku }) => sku === top.sku)
      ? { message: `${line.sku} must be reconfigured. ${faults}`, reconfigure_id: top.id }
      : { message: `${line.sku}: ${faults} Remove ${top.sku}, and add its products one by one.` };
  });
}

async function ownedAmong(ctx: Context, accountId: string, skus: readonly string[]): Promise<Set<string>> {
  const rows = await ctx.db
    .selectFrom('contract_lines')
    .innerJoin('contracts', 'contracts.id', 'contract_id')
    .select('sku')
    .distinct()
    .where('account_id', '=', accountId)
    .where(sql<boolean>`sku = any(${skus}::text[])`)
    .where(sql<boolean>`entitlements @? '$[*] ? (@.quantity > 0)'`)
    .execute();
  return new Set(rows.map(({ sku }) => sku));
}

/** The parts that stand alone on the quote and may not. A spare's appliances are the bundles that offer it. */
async function strayParts(ctx: Context, quote: Quote, lines: readonly QuoteLine[]): Promise<BundleProblem[]> {
  const alone = lines.filter(({ bundle_id, contract_line_id }) => !bundle_id && !contract_line_id);
  const parts = await ctx.db
    .selectFrom('products')
    .select(['sku', 'sold_as'])
    .where('sold_as', '<>', 'ANY')
    .where(sql<boolean>`sku = any(${skusOf(alone)}::text[])`)
    .orderBy('sku')
    .execute();
  if (parts.length === 0) return [];
  const nesting = await loadNesting(ctx);
  const owned = await ownedAmong(ctx, quote.account_id, [...nesting.keys()]);
  return parts.flatMap(({ sku, sold_as }) => {
    const appliances = [...nesting.keys()].filter((bundle) => nesting.get(bundle)?.includes(sku)).sort();
    if (sold_as === 'IN_BUNDLE' || appliances.length === 0) return { message: onlyInBundle(sku) };
    if (appliances.some((appliance) => owned.has(appliance))) return [];
    return {
      message: `${sku} is sold by itself only as a spare for ${listOf(appliances, 'or')}, and ${quote.account_name} owns none. Remove it, and choose it among the appliance’s options.`,
    };
  });
}

/** What keeps a draft's bundles and parts from being submitted. */
export async function bundleProblems(
  ctx: Context,
  quote: Quote,
  { lines, basis }: QuoteContent,
): Promise<BundleProblem[]> {
  // A change has checked the options that it adds to a bundle of the contract.
  const placed = new Set(basis.change?.placed.map(({ line_id }) => line_id));
  const others = lines.filter(({ id }) => !placed.has(id));
  return [...(await outdatedBundles(ctx, lines)), ...(await strayParts(ctx, quote, others))];
}
