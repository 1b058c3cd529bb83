import { sql } from 'kysely';
import { notFound } from '../../../core/foundation/api/errors.ts';
import type { InputOf } from '../../../core/foundation/api/operation.ts';
import { type Bundle, EMPTY_DEFINITION } from '../../../core/reference/bundles/definition.ts';
import type { BundleRecord, BundleSummary, listBundles } from '../../../core/reference/bundles/operations.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { catalogAround } from './load-bundles.ts';

const publishedOptions = sql`
  select sku, family, is_retired from products where sku in (
    select unnest(option_skus) from bundle_versions where sku = bundles.sku and number = published_number)`;

export function listSummaries(
  ctx: Context,
  { sku, offering }: InputOf<typeof listBundles> & { sku?: string },
): Promise<BundleSummary[]> {
  const offers = sql<boolean>`exists (
    select from (${publishedOptions}) part where sku = ${offering?.sku ?? ''} or family = ${offering?.family ?? ''})`;
  return ctx.db
    .selectFrom('bundles')
    .innerJoin('products', 'products.sku', 'bundles.sku')
    .select(['bundles.sku', 'name', 'family', 'is_retired', 'published_number', 'bundles.version'])
    .select(sql<boolean>`draft is not null`.as('has_draft'))
    .select(
      sql<string[]>`array(select sku from (${publishedOptions}) part where is_retired order by sku)`.as('retired_skus'),
    )
    .$if(offering !== undefined, (query) => query.where(offers))
    .$if(sku !== undefined, (query) => query.where('bundles.sku', '=', sku ?? ''))
    .orderBy('family')
    .orderBy('bundles.sku')
    .execute();
}

/** The draft or else the latest version, under the number that its publication would get. */
export async function loadEdited(ctx: Context, sku: string): Promise<Bundle & { version: number }> {
  const { draft, version } = await ctx.db
    .selectFrom('bundles')
    .select(['draft', 'version'])
    .where('sku', '=', sku)
    .executeTakeFirstOrThrow(() => notFound('bundle'));
  const latest = await ctx.db
    .selectFrom('bundle_versions')
    .select(['number', 'definition'])
    .where('sku', '=', sku)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    sku,
    version,
    number: (latest?.number ?? 0) + 1,
    definition: draft ?? latest?.definition ?? EMPTY_DEFINITION,
  };
}

/** US dollars come first. A product with no price at all is given them too, so that there is something to show. */
export async function currenciesOf(ctx: Context, sku: string): Promise<[string, ...string[]]> {
  const rows = await ctx.db
    .selectFrom('published_prices')
    .select('currency_code')
    .where('sku', '=', sku)
    .where('is_withdrawn', '=', false)
    .groupBy('currency_code')
    .orderBy(sql`currency_code <> 'USD'`)
    .orderBy('currency_code')
    .execute();
  const [first = 'USD', ...others] = rows.map(({ currency_code }) => currency_code);
  return [first, ...others];
}

export async function loadRecord(ctx: Context, sku: string, currency?: string): Promise<BundleRecord> {
  const { version, ...edited } = await loadEdited(ctx, sku);
  const [summary] = await listSummaries(ctx, { sku });
  if (!summary) throw notFound('bundle');
  const history = await ctx.db
    .selectFrom('bundle_versions')
    .select(['number', 'published_at', 'published_by_name'])
    .where('sku', '=', sku)
    .orderBy('number', 'desc')
    .execute();
  const currencies = await currenciesOf(ctx, sku);
  const catalog = await catalogAround(ctx, [edited], currency ?? currencies[0]);
  return { ...summary, version, definition: edited.definition, history, currencies, catalog };
}
