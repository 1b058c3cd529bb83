import { sql } from 'kysely';
import { changedSinceLoaded, notFound } from '../../../core/foundation/api/errors.ts';
import type { Product } from '../../../core/reference/catalog/product-values.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';

/** Runs a change to the catalog in a transaction, one at a time. The work is given the catalog's present revision. */
export function changeCatalog<Ctx extends Context>(
  ctx: Ctx,
  work: (ctx: Ctx, revision: number) => Promise<unknown>,
): Promise<null> {
  return inTransaction(ctx, async (ctx) => {
    const { revision } = await ctx.db
      .updateTable('catalog_state')
      .set({ revision: sql`revision + 1` })
      .returning('revision')
      .executeTakeFirstOrThrow();
    await work(ctx, revision - 1);
    return null;
  });
}

export function findProduct(ctx: Context, sku: string): Promise<Product | undefined> {
  return ctx.db
    .selectFrom('products')
    .innerJoin('product_families', 'product_families.name', 'products.family')
    .selectAll('products')
    .select('portfolio')
    .where(sql<boolean>`upper(sku) = upper(${sku})`)
    .executeTakeFirst();
}

/**
 * Call it inside `changeCatalog`. It returns the product as it was at the given version, and increments the version.
 */
export async function takeProduct(ctx: Context, sku: string, version: number): Promise<Product> {
  const product = await findProduct(ctx, sku);
  if (!product) throw notFound('product');
  if (product.version !== version) {
    throw changedSinceLoaded(product.sku);
  }
  await ctx.db
    .updateTable('products')
    .set({ version: version + 1 })
    .where('sku', '=', product.sku)
    .execute();
  return product;
}
