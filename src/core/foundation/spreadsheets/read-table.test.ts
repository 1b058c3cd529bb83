import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QUANTITY_COLUMN, SKU_COLUMN, type TableColumns } from './columns.ts';
import { openTextFile } from './open-text-file.ts';
import { type ReadOptions, readTable, type TableSource } from './read-table.ts';
import { toCsv } from './table-export.ts';

const COLUMNS = {
  sku: SKU_COLUMN,
  name: { label: 'Name', type: 'text' },
  quantity: QUANTITY_COLUMN,
  price: { label: 'Price', type: 'money', aliases: ['new price'] },
  discount: { label: 'Discount', type: 'percent' },
  currency: { label: 'Currency', type: 'currency' },
  start: { label: 'Start', type: 'date' },
} as const satisfies TableColumns;

const read = (source: TableSource, options?: ReadOptions) => readTable(source, COLUMNS, options);
const valuesOf = (source: TableSource, options?: ReadOptions) => {
  const { rows, errors } = read(source, options);
  expect(errors).toEqual([]);
  return rows.map(({ values }) => values);
};
const column = (key: string, ...cells: string[]) => [`sku\t${key}`, ...cells.map((cell) => `A\t${cell}`)].join('\n');
const bytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

describe('numbers', () => {
  test.each([
    ['13,75', '13.75'],
    ['1.250,00', '1250'],
    ['1,250.00', '1250'],
    ['1\u202f250,5', '1250.5'],
    ["1'250.50", '1250.5'],
    ['1,25,000', '125000'],
    ['1.250.000', '1250000'],
    ['€ 13.75', '13.75'],
    ['13,75 EUR', '13.75'],
    ['1.250,- €', '1250'],
    ['１３．７５', '13.75'],
    ['1.375e+01', '13.75'],
    ['1,25E+03', '1250'],
    ['125e-2', '1.25'],
    ['0.125', '0.125'],
    ['.5', '0.5'],
    ['1234,567', '1234.567'],
  ])('%s is %s', (written, price) => {
    expect(valuesOf(column('price', written))[0]!.price).toBe(price);
  });

  test.each([
    ['price', 'n/a', 'is not a number'],
    ['price', '1,2,3', 'is not a number'],
    ['price', 'about 12', 'is not an amount'],
    ['price', '12k', 'is not an amount'],
    ['price', '(12.00)', 'is below zero'],
    ['price', '12-', 'is below zero'],
    ['price', '1.23456', 'more than 4 decimals'],
    ['price', '#REF!', 'spreadsheet error'],
    ['quantity', '2.5', 'not a whole number'],
    ['quantity', '2000000000', 'is more than'],
    ['discount', '101', 'more than 100%'],
    ['start', '31.02.2027', 'not a date'],
    ['start', '2027-03-31T22:00:00Z', 'not a date'],
    ['currency', '$', 'does not name one currency'],
  ])('the %s %s is refused', (key, written, message) => {
    expect(read(column(key, written)).errors).toMatchObject([
      { row: 2, column: key, cell: 'B2', message: expect.stringContaining(message) },
    ]);
  });

  test('1.250 is asked about, unless another cell shows how it is meant', () => {
    const { errors, questions } = read(column('price', '1.250'));
    expect(errors).toMatchObject([{ cell: 'B2', question: 'decimal_mark' }]);
    expect(questions[0]!.message).toBe('"1.250" in cell B2 can mean 1.25 or 1250. Which is meant?');
    expect(valuesOf(column('price', '1.250'), { choices: { decimal_mark: 'comma' } })[0]!.price).toBe('1250');
    expect(valuesOf(column('price', '1.250', '13,75'))[0]!.price).toBe('1250');
    expect(valuesOf(column('price', '1.250', '13.75'))[0]!.price).toBe('1.25');
    expect(read(column('price', '1.250', '13.75', '13,75')).questions).toHaveLength(1);
  });

  test('counts and yen have no decimals, and percentages no thousands', () => {
    expect(valuesOf('sku;qty;price;discount;currency\nA;1,000;¥1,250;12.125;jpy')).toEqual([
      { sku: 'A', quantity: 1000, price: '1250', discount: '12.125', currency: 'JPY' },
    ]);
  });

  test('a currency comes from the symbol or the header, and may not be contradicted', () => {
    expect(valuesOf('sku,price\nA,£5')[0]!.currency).toBe('GBP');
    expect(valuesOf('sku,Price (EUR)\nA,5')[0]!.currency).toBe('EUR');
    expect(read('sku,price,currency\nA,$5,EUR').errors[0]!.message).toBe('Price "$5" is not in EUR.');
    expect(read('sku,Price in USD,currency\nA,5,EUR').errors[0]!.message).toContain('is not in EUR');
  });

  test('any amount reads back as its writer meant, in every locale', () => {
    const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'nl-NL', 'sv-SE');
    fc.assert(
      fc.property(fc.nat(), locales, (cents, locale) => {
        const written = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
        expect(valuesOf(column('price', written))[0]!.price).toBe(String(cents / 100));
      }),
      { seed: 1 },
    );
  });
});

describe('dates', () => {
  test.each([
    '2027-04-01',
    '2027/4/1',
    '20270401',
    '01.04.2027',
    '1.4.27',
    '01-Apr-2027',
    '1-APR-27',
    '1. April 2027',
    '1er avril 2027',
    'April 1st, 2027',
    'Thursday, April 1, 2027',
    '2027年4月1日',
    '2027-04-01 00:00:00',
    '2027-04-01T00:00:00.000Z',
    '46478',
  ])('%s is the first of April', (written) => {
    expect(valuesOf(column('start', written))[0]!.start).toBe('2027-04-01');
  });

  test('03/04/2027 is asked about, unless another cell shows the order', () => {
    expect(read(column('start', '03/04/2027')).errors[0]!.message).toContain('B2 can mean 03-Apr-2027 or 04-Mar-2027');
    expect(valuesOf(column('start', '03/04/2027'), { choices: { date_order: 'mdy' } })[0]!.start).toBe('2027-03-04');
    expect(valuesOf(column('start', '03/04/2027', '15/04/2027'))[0]!.start).toBe('2027-04-03');
    expect(valuesOf(column('start', '03/04/2027', '4/15/2027'))[0]!.start).toBe('2027-03-04');
  });
});

describe('layout', () => {
  test.each([
    ['a remark beside an empty row', 'sku;name;qty;note\n00417;Case, 19";2;\n;;;checked'],
    ['old Mac line ends', 'sku,name,qty\r00417,"Case, 19""",2\r'],
    ['spaces after separators', 'sku, name, qty\n00417, "Case, 19""", 2'],
    ['a separator line and a title', 'sep=;\nOrder;;\n\nQty.;Part Number;NAME\n2;="00417";Case, 19"\n;;'],
    ['units, a total and a repeated header', 'sku|name|qty\n||(%)\n00417|Case, 19"|2\nsku|name|qty\nTotal||2'],
  ])('%s', (_name, text) => {
    expect(valuesOf(text)).toEqual([{ sku: '00417', name: 'Case, 19"', quantity: 2 }]);
  });

  test('without a header the columns are read in the given order', () => {
    expect(valuesOf('A\t2\t13,75\nB\t3', { withoutHeader: ['sku', 'quantity', 'price'] })).toEqual([
      { sku: 'A', quantity: 2, price: '13.75' },
      { sku: 'B', quantity: 3 },
    ]);
    expect(read('A\t2').errors[0]!.message).toContain('No header');
  });

  test('a decimal comma that splits a cell is refused, and so is an open quotation mark', () => {
    expect(read('sku,price\nA,13,75').errors[0]!.message).toContain('3 cells and the header 2');
    expect(read('sku,name\nA,"Case\nB,Lid').errors[0]!.message).toContain('Row 2 has a quotation mark');
  });

  test('a column that is named twice, or not at all, is asked about', () => {
    expect(read('sku,price,new price\nA,1,2').questions[0]!.name).toBe('column_price');
    expect(valuesOf('sku,price,new price\nA,1,2', { choices: { column_price: 'C' } })[0]!.price).toBe('2');
    expect(valuesOf('thing,price\nA,1', { choices: { column_sku: 'A' } })[0]!.sku).toBe('A');
  });

  test('any column can be chosen or left out, with or without a header that is understood', () => {
    const choices = { column_sku: 'b', column_price: 'C', column_quantity: 'none' };
    expect(valuesOf('qty,name,cost\n2,A,3', { choices })).toEqual([{ sku: 'A', price: '3' }]);
    expect(valuesOf('ks,kód,cena\n2,A,3', { choices })).toEqual([{ sku: 'A', price: '3' }]);
    expect(valuesOf('2,A,3', { choices, withoutHeader: ['sku', 'quantity'] })).toEqual([{ sku: 'A', price: '3' }]);
    expect(read('sku\nA', { choices: { column_price: 'F' } }).errors[0]!.message).toContain('no such column');
  });

  test.each(['Price 2027', 'Net price', 'Old price (EUR)'])('"%s" beside "Price" is asked about', (title) => {
    expect(read(`sku,Price,${title}\nA,1,2`)).toMatchObject({ rows: [], questions: [{ name: 'column_price' }] });
    expect(valuesOf(`sku,Price,${title}\nA,1,on request`)).toEqual([{ sku: 'A', price: '1' }]);
  });

  test.each([
    ['Price (per 1,000)', 1],
    ['Price (EUR/100)', 1],
    ['Price (per 12 months)', 0],
    ['Price (2026/2027)', 0],
    ['Price (per 1)', 0],
  ])('"%s" raises %i questions about packs', (title, count) => {
    expect(read(`sku;${title}\nA;10`).questions).toHaveLength(count);
  });

  test('the limit on rows is exact', () => {
    expect(valuesOf(column('qty', '1', '2'), { mostRows: 2 })).toHaveLength(2);
    expect(read(column('qty', '1', '2', '3'), { mostRows: 2 }).errors[0]!.message).toContain('more than 2 rows');
  });
});

describe('encodings', () => {
  test.each([
    ['Windows', bytes('sku;name\nA;Geh\xe4use \x80'), 'Gehäuse €'],
    ['UTF-16', Buffer.from('\ufeffsku\tname\nA\tGehäuse', 'utf16le'), 'Gehäuse'],
    ['UTF-16 without its mark', Buffer.from('sku\tname\nA\tGehäuse', 'utf16le').swap16(), 'Gehäuse'],
    ['Shift JIS', bytes('sku,name\nA,\x83\x5a\x83\x93\x83\x54'), 'センサ'],
  ])('%s', (_name, file, name) => {
    expect(valuesOf(openTextFile(file))[0]!.name).toBe(name);
  });

  test('the one that was detected is named, and another can be chosen', () => {
    const file = openTextFile(bytes('sku;name\nA;\xc4\xe0\xf2\xf7\xe8\xea'));
    expect(read(file).layout?.encoding).toEqual({ name: 'windows-1251', sample: 'Датчик' });
    expect(valuesOf(file, { choices: { encoding: 'windows-1252' } })[0]!.name).toBe('Äàò÷èê');
    expect(read(file, { choices: { encoding: 'morse' } }).errors[0]!.message).toContain('must be one of utf-8');
  });
});

test('no input makes the reader throw, and none passes without a row or an error', () => {
  const pieces = fc.constantFrom(
    'sku',
    'price',
    'start',
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '\r',
    '1',
    '.',
    '€',
    '/',
    ' ',
    'e',
  );
  const texts = fc.array(pieces, { maxLength: 40 }).map((parts) => `sku,price,start\n${parts.join('')}`);
  fc.assert(
    fc.property(fc.oneof(texts, fc.string({ unit: 'binary' })), (source) => {
      const { rows, errors } = read(source);
      expect(rows.length + errors.length).toBeGreaterThan(0);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('an export reads back unchanged, and starts no formula', () => {
  const columns = [{ label: 'SKU' }, { label: 'Name' }, { label: 'Price', type: 'number' as const }];
  const names = fc.string({ minLength: 1 }).filter((name) => name === name.trim() && !name.startsWith('#'));
  fc.assert(
    fc.property(fc.oneof(names, fc.constantFrom('=1+1', "'=1", '-x', '@a;=b')), fc.nat(), (name, thousandths) => {
      const price = String(thousandths / 1000);
      const csv = toCsv({ columns, rows: [['00417', name, price]] });
      expect(csv).not.toMatch(/^00417,"?[=+\-@]/m);
      expect(valuesOf(csv)).toEqual([{ sku: '00417', name, price }]);
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(toCsv({ columns, rows: [['A', '-5', '-5']] })).toContain("A,'-5,-5");
});
