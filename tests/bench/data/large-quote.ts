import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import type { QuoteLine } from '../../../src/core/quote/line.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { getBundle, publishBundle, saveBundleDraft } from '../../../src/core/reference/bundles/operations.ts';
import { createPromotion } from '../../../src/core/reference/promotions/operations.ts';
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

const PROMOTION_CODE = 'BENCH';
const BUNDLE_SKUS = ['BENCH-1', 'BENCH-2', 'BENCH-3', 'BENCH-4', 'BENCH-5'] as const;

/** A bundle of four options, one of them discounted, and a promotion for the whole large catalog. */
export async function addBundleAndPromotion(admin: Client) {
  const [sku, ...parts] = BUNDLE_SKUS;
  const options = parts.map((part, index) => ({ id: part, sku: part, promotion_pct: index === 3 ? '50' : '0' }));
  await admin.call(saveBundleDraft, { sku, definition: { groups: [{ id: 'parts', name: 'Parts', options }] } });
  await admin.call(publishBundle, { sku, version: (await admin.call(getBundle, { sku })).version });
  await admin.call(createPromotion, {
    ...{ name: 'Sensors', discount_pct: '8', code: PROMOTION_CODE, starts_on: '2020-01-01', ends_on: '2099-12-31' },
    condition: { match: 'all', conditions: [{ field: 'family', operator: 'equals', value: 'Network Monitoring' }] },
  });
}

/** Turns the first five of every ten lines into that bundle. */
function bundleUp(lines: QuoteLine[]) {
  lines.forEach((line, index) => {
    const [sku, { id: bundle_id, quantity }] = [BUNDLE_SKUS[index % 10], lines[index - (index % 10)]!];
    if (index % 10 === 0) Object.assign(line, { sku, bundle_number: 1 });
    else if (sku) Object.assign(line, { sku, bundle_id, option_id: sku, option_quantity: 1, quantity });
  });
}

/** A draft whose lines go through the large catalog, with varied quantities, and take the quote's discount. */
export async function addLargeQuote(seller: Client, length: number, months = 12, isBundled = false) {
  const quote = await seller.call(createQuote, {
    opportunity_id: OPPORTUNITY_IDS.directNorthAmerica,
    fields: { quote_type: 'STANDARD', contract_length: months, promotion_code: isBundled ? PROMOTION_CODE : null },
  });
  const lines = linesOf(
    Array.from({ length }, (_, n) => ({ sku: `BENCH-${(n % LARGE_QUOTE_LINES) + 1}`, quantity: 1 + ((n * 31) % 400) })),
  );
  if (isBundled) bundleUp(lines);
  await seller.call(editQuote, {
    id: quote.id,
    version: quote.version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines }],
  });
  return quote;
}
