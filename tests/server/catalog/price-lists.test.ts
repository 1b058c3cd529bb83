import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import {
  applyPriceList,
  discardPriceList,
  exportPriceList,
  getPriceList,
  listAffectedDrafts,
  listPriceChanges,
  reviewPriceList,
  uploadPriceList,
  withdrawPriceList,
} from '../../../src/core/features/price-lists/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { getProduct, setPrice } from '../../../src/core/reference/catalog/admin-operations.ts';
import { loadPricedProducts } from '../../../src/server/reference/catalog/priced-products.ts';
import type { Client } from '../../support/client.ts';
import { addQuote } from '../../support/quotes.ts';
import { startTestApp, type TestApp } from '../../support/test-app.ts';

// The second installation is for the one test that empties its catalog.
const [app, emptied] = [await startTestApp(), await startTestApp()];
const admin = await app.as('catalog');
const { settled, preview, apply } = listsOf(app, admin);

const fixture = (name: string) => readFileSync(`tests/fixtures/price-lists/${name}`);
const priceOf = async (sku: string, currency: string, date?: string) =>
  (await loadPricedProducts(app.ctx, [sku], currency, date))[0];

function listsOf(installation: TestApp, user: Client) {
  async function settled(id: string) {
    await installation.runJobs();
    const list = await user.call(getPriceList, { id });
    expect(list.failure).toBeNull();
    return { ...list, preview: list.preview!, changes: await user.call(listPriceChanges, { id }) };
  }
  async function preview(content: string | Buffer<ArrayBuffer>) {
    return settled((await user.upload(uploadPriceList, {}, new File([content], 'prices.csv'))).id);
  }
  async function apply({ id, version }: { id: string; version: number }) {
    await user.call(applyPriceList, { id, version });
    return settled(id);
  }
  return { settled, preview, apply };
}

test('a German file is previewed, scheduled and withdrawn, and drafts keep their prices', async () => {
  const lines = [{ sku: 'NM-APP-900' }];
  const draft = await addQuote(app, { lines, fields: { currency_code: 'EUR' } });
  await addQuote(app, { lines });
  const list = await preview(fixture('german-excel.csv'));
  expect(list.changes).toMatchObject([
    { sku: 'SA-DEV-S', old_price: '13.30', list_price: '13.75', effective_from: '2027-04-01', tiers_effect: 'KEPT' },
    { sku: '00417', list_price: '1250', effective_from: '2027-04-15', warnings: [] },
    { sku: 'NM-APP-900', list_price: '18400.5' },
  ]);
  expect(list.preview.effects).toEqual([
    'Volume tiers are kept as they are on 1 price.',
    'Products that exist already keep their names and other details.',
  ]);
  expect(await admin.call(listAffectedDrafts, { id: list.id })).toMatchObject({
    count: 1,
    drafts: [{ number: draft.number, skus: ['NM-APP-900'], id: null, name: null }],
  });
  expect((await (await app.as('admin')).call(listAffectedDrafts, { id: list.id })).drafts[0]!.id).toBe(draft.id);
  expect((await priceOf('SA-DEV-S', 'EUR', '2027-04-01'))!.list_price).toBe('13.30');

  const rep = await app.as('rep');
  const before = await rep.call(getQuote, { id: draft.id });
  expect(await apply(list)).toMatchObject({ status: 'APPLIED', is_ahead: true });
  await apply(list);
  expect(await rep.call(getQuote, { id: draft.id })).toEqual(before);
  expect((await priceOf('SA-DEV-S', 'EUR', '2027-03-31'))!.list_price).toBe('13.30');
  expect(await priceOf('SA-DEV-S', 'EUR', '2027-04-01')).toMatchObject({
    list_price: '13.75',
    tiers: { mode: 'RANGE' },
  });

  await admin.call(withdrawPriceList, { id: list.id });
  expect((await priceOf('SA-DEV-S', 'EUR', '2027-04-01'))!.list_price).toBe('13.30');
  const { prices } = await admin.call(getProduct, { sku: 'SA-DEV-S' });
  expect(prices.filter(({ status }) => status === 'WITHDRAWN')).toMatchObject([{ created_by_name: 'Kit Template' }]);
  const entries = await app.ctx.db
    .selectFrom('audit_entries')
    .selectAll()
    .where('subject_id', '=', list.id)
    .orderBy('id')
    .execute();
  expect(entries.map(({ type, actor_name }) => `${actor_name}: ${type}`)).toEqual(
    ['uploaded', 'applied', 'withdrawn'].map((type) => `Kit Template: price_list.${type}`),
  );
});

test('an ambiguous date blocks the list until it is answered', async () => {
  const { id, version, preview: asked } = await preview(fixture('ambiguous-date.csv'));
  expect(asked.questions).toMatchObject([{ name: 'date_order', message: expect.stringContaining('E2') }]);
  await expect(admin.call(applyPriceList, { id, version })).rejects.toMatchObject({ code: 'REFUSED' });
  await admin.call(reviewPriceList, { id, version, choices: { date_order: 'mdy' }, start_date: null });
  expect((await settled(id)).changes).toMatchObject([{ effective_from: '2027-03-04' }]);
  await expect(admin.call(applyPriceList, { id, version })).rejects.toMatchObject({ code: 'STALE' });
  await admin.call(reviewPriceList, { id, version: version + 1, choices: {}, start_date: '2027-07-01' });
  expect(await settled(id)).toMatchObject({ changes: [{ effective_from: '2027-07-01' }], preview: { errors: [] } });
  await admin.call(discardPriceList, { id });
  await expect(admin.call(getPriceList, { id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('one wrong row keeps every row out, and slips are flagged', async () => {
  const list = await preview(
    'sku,currency,price\nnm-wifi,USD,4800\n417,USD,1310\nNOPE,USD,1\nSUP-STD,USD,5\nNM-API,USD,x',
  );
  expect(list.changes.map(({ sku, warnings }) => [sku, ...warnings])).toEqual([
    ['NM-WIFI', 'The price rises by 900.0%.'],
    ['00417', "The file's 417 is read as 00417."],
  ]);
  expect(list.preview.errors.map(({ cell }) => cell)).toEqual(['A4', 'C5', 'C6']);
  await expect(apply(list)).rejects.toMatchObject({ code: 'REFUSED' });
  expect((await priceOf('NM-WIFI', 'USD'))!.list_price).toBe('480.00');
});

test('past dates start today, a return to the old price is kept, and withdrawing spares what has started', async () => {
  const rows = ['500,2025-01-01', '1900,2026-01-01', '1800,2027-06-01', '1800,2027-07-01'];
  const list = await apply(
    await preview(`sku,currency,price,date\n${rows.map((row) => `SA-GUEST,USD,${row}`).join('\n')}`),
  );
  expect(list.changes).toMatchObject([
    { old_price: '1800.00', list_price: '1900', effective_from: '2027-01-15' },
    { old_price: '1900', list_price: '1800', effective_from: '2027-06-01' },
  ]);
  expect((await priceOf('SA-GUEST', 'USD', '2027-01-14'))!.list_price).toBe('1800.00');
  await admin.call(withdrawPriceList, { id: list.id });
  expect((await priceOf('SA-GUEST', 'USD', '2027-08-01'))!.list_price).toBe('1900');
});

test('tiers are replaced and removed only when the file says so', async () => {
  const list = await apply(
    await preview('sku;currency;price;tiers\nSA-DEV-L;USD;42;None\nSA-DEV-M;USD;24;slab: 10 = 22,50 | 1.000 = 20%'),
  );
  expect(list.changes.map(({ tiers_effect }) => tiers_effect)).toEqual(['REMOVED', 'REPLACED']);
  expect((await priceOf('SA-DEV-L', 'USD'))!.tiers).toBeUndefined();
  expect((await priceOf('SA-DEV-M', 'USD'))!.tiers).toEqual({
    mode: 'SLAB',
    bands: [
      { from: 10, unit_price: '22.5' },
      { from: 1000, discount_pct: '20' },
    ],
  });
});

test('a list is not applied over a change made since its preview, even one made while it is being applied', async () => {
  const list = await preview('sku,currency,price\nNM-API,GBP,4000');
  const { id, version } = list;
  await admin.call(applyPriceList, { id, version });
  const change = { sku: 'NM-API', version: 1, currency_code: 'GBP', list_price: '3900', tiers: null };
  await admin.call(setPrice, { ...change, effective_from: '2027-01-15' });
  expect(await settled(id)).toMatchObject({ status: 'REVIEW', is_outdated: true });
  expect((await priceOf('NM-API', 'GBP'))!.list_price).toBe('3900');
  await expect(apply(list)).rejects.toMatchObject({ code: 'STALE' });

  await admin.call(reviewPriceList, { id, version, choices: {}, start_date: null });
  expect((await apply(await settled(id))).changes).toMatchObject([{ old_price: '3900' }]);
  const { prices } = await admin.call(getProduct, { sku: 'NM-API' });
  expect(prices.filter(({ currency_code }) => currency_code === 'GBP').map(({ status }) => status)).toEqual([
    'ACTIVE',
    'REPLACED',
    'PAST',
    'PAST',
    'PAST',
  ]);
});

test('a correction stands whole when the list before it is withdrawn, and the download imports with a new start date', async () => {
  const listOf = (price: number) =>
    `sku,currency,price,date\nNM-CLOUD,EUR,1111,2027-05-01\nNM-WIFI,EUR,${price},2027-05-01`;
  const first = await apply(await preview(listOf(470)));
  const correction = await apply(await preview(listOf(475)));
  expect(correction).toMatchObject({ changes: [{ sku: 'NM-WIFI' }], preview: { counts: { unchanged: 1 } } });
  await admin.call(withdrawPriceList, { id: first.id });
  expect((await priceOf('NM-CLOUD', 'EUR', '2027-05-01'))!.list_price).toBe('1111');
  expect((await priceOf('NM-WIFI', 'EUR', '2027-05-01'))!.list_price).toBe('475');

  const { id, version } = await preview(await admin.download(exportPriceList, { format: 'csv' }));
  for (const [index, start_date] of ['2027-02-01', '2027-12-01'].entries()) {
    await admin.call(reviewPriceList, { id, version: version + index, choices: {}, start_date });
    expect((await settled(id)).preview).toMatchObject({ errors: [], counts: { new: 0, changed: 0 } });
  }
  await admin.call(withdrawPriceList, { id: correction.id });
  expect((await priceOf('NM-CLOUD', 'EUR', '2027-05-01'))!.list_price).not.toBe('1111');
});

test('a detail that cannot be read stops only a product that is new', async () => {
  const list = await preview('sku,currency,price,calendar\nNM-WIFI,USD,490,Weekly\nNEW-1,USD,1,Weekly');
  expect(list).toMatchObject({ changes: [{ sku: 'NM-WIFI' }], preview: { errors: [{ cell: 'D3' }] } });
});

test('more than 100,000 rows are refused', async () => {
  const { preview: refused } = await preview(`sku,currency,price\n${'A,USD,1\n'.repeat(100_001)}`);
  expect(refused.errors).toMatchObject([{ message: 'The table has more than 100,000 rows. Split it into parts.' }]);
});

test.each(['csv', 'xlsx'] as const)('an export as %s imports again without a change', async (format) => {
  const { preview: again } = await preview(await admin.download(exportPriceList, { format }));
  expect(again).toMatchObject({ errors: [], notes: [], counts: { new: 0, changed: 0 } });
  expect(again.counts.unchanged).toBe(271);
});

test('an export builds the same catalog in an empty installation', async () => {
  const original = await admin.download(exportPriceList, { format: 'csv' });
  const workbook = await admin.download(exportPriceList, { format: 'xlsx' });
  await sql`truncate product_portfolios, product_prices cascade`.execute(emptied.ctx.db);
  const newAdmin = await emptied.as('catalog');
  const lists = listsOf(emptied, newAdmin);
  const list = await lists.apply(await lists.preview(workbook));
  expect(list).toMatchObject({ status: 'APPLIED', preview: { counts: { products: 67, unchanged: 0 } } });
  expect((await newAdmin.download(exportPriceList, { format: 'csv' })).toString()).toBe(original.toString());
});
