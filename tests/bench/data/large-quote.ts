import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { openDatabase } from '../../../src/server/foundation/db/open-database.ts';
import { readDatabaseSettings } from '../../../src/server/foundation/platform/environment.ts';
import type { Client } from '../../support/client.ts';
import type { DatabaseVariables } from '../../support/databases.ts';
import { linesOf } from '../../support/quotes.ts';

export const LARGE_QUOTE_LINES = 5000;

/** A product, with a price and a cost, for each line of a large quote. */
export async function addLargeCatalog(database: DatabaseVariables) {
  const db = await openDatabase(
    readDatabaseSettings({ ...database, DATABASE_STATEMENT_TIMEOUT_SECONDS: '0' }),
    console,
  );
  await sql`
    with made as (
      select 'BENCH-' || n as sku, n, (5 + n * 7919 % 250000 / 100.0)::numeric(12, 2) as price
      from generate_series(1, ${LARGE_QUOTE_LINES}::int) n
    ), products as (
      insert into products (sku, name, family, delivery_type, calendar)
      select sku, 'Monitoring sensor, model ' || n, 'Network Monitoring', 'SUBSCRIPTION', 'ANNUAL' from made
    ), costs as (
      insert into unit_costs (sku, effective_from, unit_cost) select sku, '2020-01-01', round(price / 5, 2) from made)
    insert into product_prices (sku, currency_code, effective_from, list_price, created_at)
    select sku, 'USD', '2020-01-01', price, now() from made`.execute(db);
  await sql`analyze products, product_prices, unit_costs`.execute(db);
  await db.destroy();
}

/** A draft whose lines go through the large catalog, with varied quantities, and take the quote's discount. */
export async function addLargeQuote(seller: Client, length: number, months = 12) {
  const quote = await seller.call(createQuote, {
    opportunity_id: OPPORTUNITY_IDS.directNorthAmerica,
    fields: { quote_type: 'STANDARD', contract_length: months },
  });
  const lines = linesOf(
    Array.from({ length }, (_, n) => ({ sku: `BENCH-${(n % LARGE_QUOTE_LINES) + 1}`, quantity: 1 + ((n * 31) % 400) })),
  );
  await seller.call(editQuote, {
    id: quote.id,
    version: quote.version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines }],
  });
  return quote;
}
