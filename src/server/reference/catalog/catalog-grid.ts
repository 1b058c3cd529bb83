import { sql } from 'kysely';
import { getCatalogChoices } from '../../../core/reference/catalog/admin-operations.ts';
import { catalogGrid } from '../../../core/reference/catalog/catalog-grid.ts';
import { isLike } from '../../foundation/db/matching.ts';
import { oneOf } from '../../foundation/grids/conditions.ts';
import { gridHandlers } from '../../foundation/grids/grid-handlers.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today } from '../../foundation/platform/context.ts';

const COLUMNS = ['sku', 'name', 'delivery_type', 'entitlement', 'family', 'go_to_market', 'calendar'];
const MAX_CHOICES = 200;

export const catalogGridHandlers = gridHandlers(catalogGrid, (ctx) => {
  const ownPrices = sql`published_prices price where price.sku = products.sku and not is_withdrawn`;
  const prices = sql<Record<string, string>>`(
    select coalesce(jsonb_object_agg(currency_code, list_price::text order by effective_from, id), '{}')
    from ${ownPrices} and effective_from <= ${today(ctx)})`;
  const nextChange = sql<
    string | null
  >`(select min(effective_from) from ${ownPrices} and effective_from > ${today(ctx)})`;
  return {
    rows: ctx.db
      .selectFrom('products')
      .innerJoin('product_families', 'product_families.name', 'products.family')
      .selectAll('products')
      .select(['portfolio', prices.as('prices'), nextChange.as('next_change')]),
    search: (pattern) => isLike(sql`concat_ws(' ', sku, products.name, family, description)`, pattern),
    filters: Object.fromEntries(catalogGrid.filters.map(({ id }) => [id, oneOf(`products.${id}`)])),
    // Aggregates, because for `exists` the planner may scan all prices once for each product.
    summaries: [
      { id: 'all', label: 'All', where: sql`true` },
      { id: 'active', label: 'Active', where: sql`not is_retired` },
      {
        id: 'scheduled',
        label: 'Price change scheduled',
        where: sql`${nextChange} is not null`,
      },
      {
        id: 'unpriced',
        label: 'Without a price',
        where: sql`not is_retired and not percent_of_parent and (select count(*) from ${ownPrices}) = 0`,
      },
      { id: 'retired', label: 'Retired', where: sql`is_retired` },
    ],
    sortBy: { ...Object.fromEntries(COLUMNS.map((id) => [id, sql.ref(`products.${id}`)])), portfolio: sql`portfolio` },
    key: sql`products.sku`,
  };
});

export const getCatalogChoicesHandler = implement(getCatalogChoices, (ctx) => {
  const valuesOf = (column: string, table: string, where = sql`true`): ReturnType<typeof sql<string[]>> =>
    sql<string[]>`array(select distinct ${sql.ref(column)} from ${sql.table(table)}
      where ${sql.ref(column)} <> '' and ${where} order by 1 limit ${MAX_CHOICES})`;
  return ctx.db
    .selectNoFrom([
      valuesOf('name', 'product_portfolios').as('portfolios'),
      valuesOf('entitlement', 'products').as('entitlements'),
      valuesOf('go_to_market', 'products').as('go_to_markets'),
      valuesOf('currency_code', 'published_prices').as('currencies'),
      valuesOf('sku', 'products', sql`percent_of_parent and not is_retired`).as('support_skus'),
    ])
    .executeTakeFirstOrThrow();
});
