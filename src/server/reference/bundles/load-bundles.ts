import { sql } from 'kysely';
import type { BundleCatalogData, BundleProduct } from '../../../core/reference/bundles/bundle-catalog.ts';
import { type Bundle, optionsIn } from '../../../core/reference/bundles/definition.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadPricedProducts } from '../catalog/priced-products.ts';
import { withdrawnFamilies } from '../catalog/withdrawn-families.ts';

/** A SKU that is not a published bundle is left out. */
export async function loadPublished(ctx: Context, skus: readonly string[]): Promise<Bundle[]> {
  if (skus.length === 0) return [];
  return ctx.db
    .selectFrom('bundles')
    .innerJoin('bundle_versions', (join) =>
      join.onRef('bundle_versions.sku', '=', 'bundles.sku').onRef('number', '=', 'published_number'),
    )
    .select(['bundles.sku', 'number', 'definition'])
    .where(sql<boolean>`bundles.sku = any(${skus}::text[])`)
    .orderBy('bundles.sku')
    .execute();
}

/** The SKUs of each published bundle's options. */
export async function loadNesting(ctx: Context): Promise<Map<string, string[]>> {
  const rows = await ctx.db
    .selectFrom('bundles')
    .innerJoin('bundle_versions', (join) =>
      join.onRef('bundle_versions.sku', '=', 'bundles.sku').onRef('number', '=', 'published_number'),
    )
    .select(['bundles.sku', 'option_skus'])
    .execute();
  return new Map(rows.map(({ sku, option_skus }) => [sku, option_skus]));
}

export function optionSkusOf({ definition }: Pick<Bundle, 'definition'>): string[] {
  return [...new Set(optionsIn(definition).map(({ sku }) => sku))];
}

/** The products and their support. A withdrawn family's count as retired. */
export async function loadBundleProducts(
  ctx: Context,
  skus: readonly string[],
  currency: string,
): Promise<BundleProduct[]> {
  const rows = await ctx.db
    .selectFrom('products')
    .select(['sku', 'description'])
    .where(sql<boolean>`sku in (select unnest(array[sku, support_sku]) from products where sku = any(${skus}::text[]))`)
    .execute();
  const descriptions = new Map(rows.map(({ sku, description }) => [sku, description]));
  const withdrawn = await withdrawnFamilies(ctx);
  return (await loadPricedProducts(ctx, [...descriptions.keys()], currency)).map((product) => ({
    ...product,
    description: descriptions.get(product.sku) ?? '',
    is_retired: product.is_retired || withdrawn.includes(product.family),
  }));
}

/** Adds to these bundles the published ones inside them, and all their products. */
export async function catalogAround(
  ctx: Context,
  outer: readonly Bundle[],
  currency: string,
): Promise<BundleCatalogData> {
  const bundles: Bundle[] = [];
  const skus = new Set(outer.map(({ sku }) => sku));
  for (let level = outer; level.length > 0;) {
    bundles.push(...level);
    const unseen = level.flatMap(optionSkusOf).filter((sku) => skus.size < skus.add(sku).size);
    level = await loadPublished(ctx, unseen);
  }
  return { currency, bundles, products: await loadBundleProducts(ctx, [...skus], currency) };
}

export async function bundlesInFamiliesOf(ctx: Context, skus: readonly string[]): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('bundles')
    .innerJoin('products', 'products.sku', 'bundles.sku')
    .select('bundles.sku')
    .where(sql<boolean>`family in (select family from products where sku = any(${skus}::text[]))`)
    .execute();
  return rows.map(({ sku }) => sku);
}
