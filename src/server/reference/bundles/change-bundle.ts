import { sql } from 'kysely';
import { AppError, changedSinceLoaded, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { checkDefinition, checkNesting } from '../../../core/reference/bundles/check-definition.ts';
import type { Bundle, BundleDefinition } from '../../../core/reference/bundles/definition.ts';
import {
  bundleDrafted,
  bundleDraftReset,
  bundlePublished,
  bundleWithdrawn,
} from '../../../core/reference/bundles/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { findProduct } from '../catalog/change-catalog.ts';
import { loadEdited } from './bundle-records.ts';
import { loadBundleProducts, loadNesting, loadPublished, optionSkusOf } from './load-bundles.ts';

// These run inside `changeCatalog`, which lets one change through at a time.

/** Refuses any version but the present one, and increments it. */
export async function takeBundle(ctx: Context, sku: string, version: number): Promise<void> {
  if ((await loadEdited(ctx, sku)).version !== version) throw changedSinceLoaded('This bundle');
  await ctx.db
    .updateTable('bundles')
    .set({ version: version + 1 })
    .where('sku', '=', sku)
    .execute();
}

/** Gives the SKU as the catalog spells it. */
export async function createBundle(ctx: Context, written: string): Promise<string> {
  const product = await findProduct(ctx, written);
  if (!product) throw invalidField('sku', `The catalog has no SKU ${written}.`);
  if (product.percent_of_parent)
    throw invalidField('sku', 'Support that is priced from another line cannot be a bundle.');
  const created = await ctx.db
    .insertInto('bundles')
    .values({ sku: product.sku })
    .onConflict((conflict) => conflict.doNothing())
    .returning('sku')
    .executeTakeFirst();
  if (!created) throw invalidField('sku', `${product.sku} is a bundle already.`);
  return product.sku;
}

async function checkAgainstCatalog(ctx: Context, sku: string, definition: BundleDefinition): Promise<void> {
  const skus = optionSkusOf({ definition });
  const products = await loadBundleProducts(ctx, skus, '');
  checkDefinition(definition, new Map(products.map((product) => [product.sku, product])));
  checkNesting((await loadNesting(ctx)).set(sku, skus));
}

/** A draft that equals the published version is dropped. */
async function storeDraft(ctx: Context, sku: string, definition: BundleDefinition): Promise<void> {
  await checkAgainstCatalog(ctx, sku, definition);
  const [published] = await loadPublished(ctx, [sku]);
  const draft = isSame(definition, published?.definition) ? null : json(definition);
  await ctx.db.updateTable('bundles').set({ draft }).where('sku', '=', sku).execute();
}

export async function saveDraft(ctx: Context, sku: string, definition: BundleDefinition): Promise<void> {
  await storeDraft(ctx, sku, definition);
  await record(ctx, bundleDrafted, sku, { sku });
}

export async function resetDraft(ctx: Context, sku: string, number?: number): Promise<void> {
  if (number !== undefined) {
    const { definition } = await ctx.db
      .selectFrom('bundle_versions')
      .select('definition')
      .where('sku', '=', sku)
      .where('number', '=', number)
      .executeTakeFirstOrThrow(() => notFound('version'));
    await storeDraft(ctx, sku, definition);
  } else if ((await loadEdited(ctx, sku)).number === 1)
    await ctx.db.deleteFrom('bundles').where('sku', '=', sku).execute();
  else await ctx.db.updateTable('bundles').set({ draft: null }).where('sku', '=', sku).execute();
  await record(ctx, bundleDraftReset, sku, { sku, number });
}

/** The caller has made sure that the draft can be built. */
export async function publishDraft(ctx: Context, sku: string): Promise<void> {
  const { number, definition } = await loadEdited(ctx, sku);
  const [published] = await loadPublished(ctx, [sku]);
  if (isSame(definition, published?.definition)) throw new AppError('CONFLICT', 'There are no changes to publish.');
  await checkAgainstCatalog(ctx, sku, definition);
  await addVersion(ctx, { sku, number, definition });
}

/** Publishes many definitions in place of any drafts. The caller has made sure that each can be built. */
export async function publishDefinitions(ctx: Context, bundles: readonly Omit<Bundle, 'number'>[]): Promise<void> {
  const products = await loadBundleProducts(ctx, bundles.flatMap(optionSkusOf), '');
  const bySku = new Map(products.map((product) => [product.sku, product]));
  for (const { sku, definition } of bundles) {
    checkDefinition(definition, bySku);
    await ctx.db
      .insertInto('bundles')
      .values({ sku })
      .onConflict((conflict) => conflict.column('sku').doUpdateSet({ version: sql`bundles.version + 1` }))
      .execute();
    const { number } = await ctx.db
      .selectFrom('bundle_versions')
      .select(sql<number>`coalesce(max(number), 0) + 1`.as('number'))
      .where('sku', '=', sku)
      .executeTakeFirstOrThrow();
    await addVersion(ctx, { sku, number, definition });
  }
  checkNesting(await loadNesting(ctx));
}

async function addVersion(ctx: Context, { sku, number, definition }: Bundle): Promise<void> {
  const option_skus = optionSkusOf({ definition });
  if (option_skus.length === 0) throw new AppError('REFUSED', 'A bundle needs at least one option.');
  const published_by_name = ctx.actor ? nameOfActor(ctx.actor) : 'Headroom';
  await ctx.db
    .insertInto('bundle_versions')
    .values({ sku, number, definition: json(definition), option_skus, published_at: ctx.now(), published_by_name })
    .execute();
  await ctx.db.updateTable('bundles').set({ draft: null, published_number: number }).where('sku', '=', sku).execute();
  await record(ctx, bundlePublished, sku, { sku, number });
}

export async function withdraw(ctx: Context, sku: string): Promise<void> {
  const [published] = await loadPublished(ctx, [sku]);
  if (!published) throw new AppError('CONFLICT', `The bundle ${sku} is not published.`);
  await ctx.db.updateTable('bundles').set({ published_number: null }).where('sku', '=', sku).execute();
  await record(ctx, bundleWithdrawn, sku, { sku });
}
