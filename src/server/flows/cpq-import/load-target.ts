import { sql } from 'kysely';
import { type Part, PARTS } from '../../../core/features/cpq-import/cpq-import.ts';
import { dealKey, type KnownProduct, type Target } from '../../../core/features/cpq-import/plan/planning.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { type Context, today, type UserContext } from '../../foundation/platform/context.ts';
import { loadNesting } from '../../reference/bundles/load-bundles.ts';

async function loadProducts({ db }: Context): Promise<Map<string, KnownProduct>> {
  const currencies = sql<string[]>`array(
    select distinct currency_code from published_prices where sku = products.sku and not is_withdrawn)`;
  const products = await db
    .selectFrom('products')
    .select(['sku', 'calendar', 'delivery_type', 'percent_of_parent', currencies.as('currencies')])
    .execute();
  return new Map(products.map((product) => [product.sku.toUpperCase(), product]));
}

async function loadBundles(ctx: Context): Promise<Target['bundles']> {
  const nesting = await loadNesting(ctx);
  const bundles = await ctx.db
    .selectFrom('bundles')
    .select(['sku', sql<boolean>`draft is not null`.as('has_draft')])
    .execute();
  return new Map(bundles.map(({ sku, has_draft }) => [sku, { has_draft, options: nesting.get(sku) ?? [] }]));
}

async function loadDeals({ db }: Context): Promise<Set<string>> {
  const contracts = await db.selectFrom('contracts').select('number').execute();
  const quotes = await db.selectFrom('legacy_quotes').select('legacy_number').execute();
  return new Set([
    ...contracts.map(({ number }) => dealKey('contract', number)),
    ...quotes.map(({ legacy_number }) => dealKey('quote', legacy_number)),
  ]);
}

export async function loadTarget(ctx: UserContext): Promise<Target> {
  const families = await ctx.db.selectFrom('product_families').select('name').orderBy('name').execute();
  const imported = await ctx.db.selectFrom('cpq_imported_values').selectAll().execute();
  return {
    today: today(ctx),
    parts: (Object.keys(PARTS) as Part[]).filter((part) => can(ctx.actor, PARTS[part].needs)),
    products: await loadProducts(ctx),
    families: families.map(({ name }) => name),
    bundles: await loadBundles(ctx),
    deals: await loadDeals(ctx),
    refusals: {},
    imported: new Map(imported.map(({ key, value }) => [key, value])),
  };
}
