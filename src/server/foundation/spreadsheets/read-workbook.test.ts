import { strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { SKU_COLUMN } from '../../../core/foundation/spreadsheets/columns.ts';
import { readTableBytes } from './read-table-bytes.ts';
import { tableFile } from './table-file.ts';

const COLUMNS = {
  sku: SKU_COLUMN,
  price: { label: 'Price', type: 'money' },
  discount: { label: 'Discount', type: 'percent' },
  start: { label: 'Start', type: 'date' },
} as const;
const HEADER = ['SKU', 'Price', 'Discount', 'Start'];

const messagesOf = async (bytes: Uint8Array, mostRows?: number) =>
  (await readTableBytes(bytes, COLUMNS, { mostRows })).errors.map(({ message }) => message);

const NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const BLANK = unzipSync(await writeXlsxFile([['Blank']]).toBuffer());

function workbookOf(rows: string, after = '') {
  const sheet = `<x:worksheet xmlns:x="${NAMESPACE}"><x:sheetData>${rows}</x:sheetData>${after}</x:worksheet>`;
  return zipSync({ ...BLANK, 'xl/worksheets/sheet1.xml': strToU8(sheet) });
}
const inline = (text: string) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;

test('numbers are read as their format shows them, and are never ambiguous', async () => {
  const row = [
    { value: 417, format: '00000' },
    1.125,
    { value: 0.07, format: '0.0%' },
    { value: new Date('2027-04-03'), format: 'dd/mm/yyyy' },
  ];
  const file = await writeXlsxFile([['Prices'], [], HEADER, row, ['A', 0.1 + 0.2]]).toBuffer();
  expect(await readTableBytes(file, COLUMNS)).toMatchObject({
    errors: [],
    rows: [
      { row: 4, values: { sku: '00417', price: '1.125', discount: '7', start: '2027-04-03' } },
      { row: 5, values: { sku: 'A', price: '0.3' } },
    ],
  });
});

test('a cover sheet is passed over, and a choice of tables is asked about', async () => {
  const sheets = ['EUR', 'USD'].map((sheet) => ({ sheet, data: [HEADER, [sheet, 1]] }));
  const file = await writeXlsxFile([{ sheet: 'Cover', data: [['Read me']] }, ...sheets]).toBuffer();
  expect((await readTableBytes(file, COLUMNS)).questions[0]!.options.map(({ value }) => value)).toEqual(['EUR', 'USD']);
  expect((await readTableBytes(file, COLUMNS, { choices: { sheet: 'USD' } })).rows[0]!.values.sku).toBe('USD');
});

test('a cell that holds an error is not taken for an empty one', async () => {
  const failed = '<x:c t="e"><x:f>1/0</x:f><x:v>#DIV/0!</x:v></x:c>';
  const file = workbookOf(`<x:row>${inline('SKU')}${inline('Price')}</x:row><x:row>${inline('A')}${failed}</x:row>`);
  expect(await messagesOf(file)).toEqual(['Price "#DIV/0!" is a spreadsheet error.']);
});

test('a formula that was never calculated is not taken for zero, and a merged cell holds for all its rows', async () => {
  const rows = [
    inline('SKU') + inline('Price') + inline('Discount'),
    `${inline('A')}<x:c><x:f>1+1</x:f></x:c>${inline('5%')}`,
    inline('B'),
  ];
  const merge = '<x:mergeCells><x:mergeCell ref="C2:C3"/></x:mergeCells>';
  const file = workbookOf(rows.map((cells) => `<x:row>${cells}</x:row>`).join(''), merge);
  expect((await readTableBytes(file, COLUMNS)).rows.map(({ values }) => values)).toEqual([
    { sku: 'A', discount: '5' },
    { sku: 'B', discount: '5' },
  ]);
});

test('too many rows, a damaged file and one that unpacks to too much are refused', async () => {
  const file = workbookOf(`<x:row>${inline('SKU')}</x:row>`.repeat(100));
  expect(await messagesOf(file, 10)).toEqual([expect.stringContaining('more than 10 rows')]);
  expect(await messagesOf(file.slice(0, 200))).toEqual([expect.stringContaining('damaged')]);

  function stating(size: number) {
    const copy = Buffer.from(file);
    copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02') + 24);
    return copy;
  }
  expect(await messagesOf(stating(2 ** 30))).toEqual([expect.stringContaining('unpacks to more than 150 MB')]);
  expect(await messagesOf(stating(100))).toEqual([expect.stringContaining('damaged')]);
});

test('an exported workbook holds numbers, dates and text that is no formula', async () => {
  const columns = [
    { label: 'SKU' },
    { label: 'Name' },
    { label: 'Net', type: 'number' },
    { label: 'On', type: 'date' },
  ] as const;
  const { bytes } = await tableFile({
    name: 'a',
    format: 'xlsx',
    columns,
    rows: [['00417', '=1+1', '-12.50', '2027-04-01']],
  });
  const [sheet] = await readXlsxFile(Buffer.from(bytes));
  expect(sheet!.data[1]).toEqual(['00417', '=1+1', -12.5, new Date('2027-04-01')]);
});
