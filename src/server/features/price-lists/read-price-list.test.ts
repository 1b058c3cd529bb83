import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { readPriceList } from './read-price-list.ts';

const read = (name: string, choices: TableChoices = {}) =>
  readPriceList(readFileSync(`tests/fixtures/price-lists/hard/${name}`), choices);
const pricesOf = ({ rows }: Awaited<ReturnType<typeof read>>) =>
  rows.map(({ values }) => `${values.sku} ${values.currency_code} ${values.list_price}`).join(', ');

test.each<[string, TableChoices, string, string?]>([
  ['inline-string-with-value.xlsx', {}, 'SA-DEV-S EUR 1200'],
  ['chosen-column-ignored.csv', { column_list_price: 'D' }, 'SA-DEV-S EUR 14.25, NM-CLOUD EUR 1150', '"Price"'],
  ['per-100.csv', { list_price_per: '100' }, 'SA-DEV-S EUR 13.75'],
  ['per-100.csv', { list_price_per: '1' }, 'SA-DEV-S EUR 1375'],
  ['no-currency-column.csv', { currency: 'usd' }, 'SA-DEV-S USD 14.5, NM-CLOUD USD 1200'],
  ['currency-in-cell-format.xlsx', {}, 'SA-DEV-S EUR 13.75, NM-CLOUD EUR 1100'],
  ['formula-shown-with-2-decimals.xlsx', {}, 'SA-DEV-S EUR 14.23, NM-CLOUD EUR 1182.8', 'read as it is shown'],
  ['family-heading-rows.xlsx', {}, 'SA-DEV-S EUR 13.75, NM-CLOUD EUR 1100', '2 headings: "Security" and "Monitoring"'],
  ['hidden-row.xlsx', {}, 'SA-DEV-S EUR 13.75, NM-CLOUD EUR 1', 'Row 3 is hidden'],
  ['sku-under-item.csv', { column_sku: 'A' }, 'SA-DEV-S EUR 13.75'],
  ['long-description.csv', {}, 'SA-DEV-S EUR 13.75'],
  ['salesforce-entries.csv', {}, 'SA-DEV-S EUR 13.75', 'Skipped 1 inactive row: NM-CLOUD'],
  ['other-namespace-prefix.xlsx', {}, 'SA-DEV-S EUR 13.75'],
])('%s with the choices %j gives %s', async (name, choices, prices, note = '') => {
  const reading = await read(name, choices);
  expect(reading.errors).toEqual([]);
  expect(pricesOf(reading)).toBe(prices);
  expect(reading.notes.join(' ')).toContain(note);
});

test.each([
  ['chosen-column-ignored.csv', 'column_list_price'],
  ['per-100.csv', 'list_price_per'],
  ['no-currency-column.csv', 'currency'],
  ['sku-under-item.csv', 'column_sku'],
])('%s raises the one question %s, and gives no price before it is answered', async (name, question) => {
  expect(await read(name)).toMatchObject({ rows: [], errors: [{ question }], questions: [{ name: question }] });
});

test('a currency in a cell’s format may contradict neither the row’s currency nor the chosen one', async () => {
  const messages = ['List price "13.75 €" is not in USD.', 'List price "1100 €" is not in USD.'];
  const refused = { rows: [], errors: messages.map((message) => ({ message })) };
  expect(await read('cell-format-contradicts-currency.xlsx')).toMatchObject(refused);
  expect(await read('currency-in-cell-format.xlsx', { currency: 'USD' })).toMatchObject(refused);
});

test('a Central European file is read as one, says so, and can be read in another encoding', async () => {
  const { rows, layout } = await read('central-european.csv');
  expect(rows.map(({ values }) => values.name)).toEqual(['Roční řízení přístupu', 'Pamięć podręczna']);
  expect(layout?.encoding).toEqual({ name: 'windows-1250', sample: 'Roční řízení přístupu' });
  expect((await read('central-european.csv', { encoding: 'windows-1252' })).rows[0]!.values.name).toMatch(/^Roèní/);
});

test('a start date moves the price that is in force on it, and later prices keep their dates', async () => {
  const rows = ['A,EUR,1,2026-01-01', 'A,EUR,2,2027-02-01', 'A,EUR,3,2027-06-01', 'B,EUR,4,2027-09-01', 'C,EUR,5,soon'];
  const reading = await readPriceList(Buffer.from(['SKU,Currency,Price,Date', ...rows].join('\n')), {}, '2027-03-01');
  expect(reading.errors).toEqual([]);
  expect(reading.rows.map(({ values }) => `${values.list_price} ${values.effective_from}`)).toEqual([
    '2 2027-03-01',
    '3 2027-06-01',
    '4 2027-03-01',
    '5 2027-03-01',
  ]);
});
