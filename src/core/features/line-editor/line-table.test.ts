import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { draftWith, KNOWLEDGE } from '../../../../tests/support/drafts.ts';
import { yearsOf } from '../../reference/quote-fields/term.ts';
import { CELLS, readTyped } from './cells.ts';
import { importLines, linesAsText, readLineTable } from './line-table.ts';
import { pasteCells } from './paste-cells.ts';
import { apply } from './patch.ts';

const matches = new Map([...KNOWLEDGE.products].map(([sku, product]) => [sku, { product }]));

function pasted(text: string, maySetRates = true) {
  const reading = readLineTable(text, 'USD');
  const result = importLines(reading, {
    ...KNOWLEDGE,
    draft: draftWith([]).draft,
    matches,
    maySetRates,
    newId: randomUUID,
  });
  return { ...result, told: result.errors.map(({ cell, message }) => `${cell} ${message}`) };
}

test('a paste is read as its writer meant, and an appliance brings its support', () => {
  const { lines, errors } = pasted('Artikelnummer\tMenge\tRabatt\tPreis\nBOX\t2\t13,75\t1.250,00\nCLOUD\t1.000');
  expect(errors).toEqual([]);
  expect(lines).toMatchObject([
    { sku: 'BOX', quantity: 2, discount_pct: '13.75' },
    { sku: 'CARE', parent_id: lines[0]!.id },
    { sku: 'CLOUD', quantity: 1000 },
  ]);
  expect(Number(lines[0]!.unit_list_price)).toBe(1250);
});

test.each(['CLOUD\nBOX', 'CLOUD\t\r\nBOX\t\r\n', 'SKU\nCLOUD\nBOX'])('the bare SKUs %j are one unit each', (text) => {
  expect(pasted(text)).toMatchObject({ errors: [], lines: [{ quantity: 1 }, { quantity: 1 }, { sku: 'CARE' }] });
});

test('a row is matched by its part number, or else by its name, and needs one of them', () => {
  const { rows, errors } = readLineTable('Part no,Description,Qty\nX-1,Big box,1\n,Cloud,2\n,,3', 'USD');
  expect(rows.map(({ values }) => values.sku)).toEqual(['X-1', 'Cloud']);
  expect(errors).toMatchObject([{ cell: 'A4', message: 'The row names no product.' }]);
  expect(readLineTable('Thing,Qty\nCloud,1', 'USD').errors).toMatchObject([{ question: 'column_sku' }]);
  expect(pasted('Thing,Qty\nCloud,1').lines).toEqual([]);
  expect(pasted('Product,Qty\nCLOUD,1').lines[0]).not.toHaveProperty('product_name');
});

test('a row of units is skipped, with dashes where a column has none', () => {
  expect(pasted('SKU,Qty,Price\n-,-,$\nCLOUD,2,5')).toMatchObject({ errors: [], lines: [{ quantity: 2 }] });
});

test('each bad row is named by its cell, and the good ones remain', () => {
  const { lines, told } = pasted(
    'SKU\tQty\tStart date\nNOPE\t1\nCARE\nCLOUD\t1\t2031-01-01\nOLD\t1\nCLOUD\t\t2027-03-01\nCLOUD\t3',
  );
  expect(told).toEqual([
    'A2 The catalog has no SKU NOPE.',
    'C4 Enter a date within the contract, 01-Jan-2027 to 31-Dec-2029.',
    'A5 OLD is retired, and can no longer be added.',
    'B6 Enter either one quantity or a quantity for each year.',
  ]);
  expect(lines).toMatchObject([{ sku: 'CLOUD', quantity: 3 }]);
});

test('a paste obeys the limits of secure access and of the quote, and the rights of the user', () => {
  expect(pasted('SA-DEV-S\t15000\nSA-DEV-M\t5001')).toMatchObject({
    isRefused: true,
    told: ['null Maximum 20000 allowed per configuration.'],
  });
  expect(pasted('SA-DEV-S\t49').told).toEqual(['null Minimum 50 allowed per configuration.']);
  expect(pasted('BOX\t1\n'.repeat(5001)).told).toEqual(['null A quote holds at most 10,000 lines.']);
  expect(pasted('SKU\tQty\tReseller discount\nCLOUD\t1\t50', false).told).toEqual([
    'C2 Only your channel manager can set this rate.',
  ]);
});

test('copied lines paste back as the same lines', () => {
  const box = randomUUID();
  const section = '=Site "A"';
  const { lines } = draftWith([
    { sku: 'CLOUD', quantities: [1, 0, 3], unit_list_price: '12.345', section },
    { sku: 'BOX', quantity: 2, start_date: '2027-03-04', discount_pct: '7.5', id: box, section },
    { sku: 'CARE', parent_id: box, section },
  ]);
  const back = pasted(linesAsText(lines));
  expect(back.errors).toEqual([]);
  const essence = ({ id: _id, sort_key: _key, parent_id, unit_list_price, ...line }: Record<string, unknown>) => ({
    ...line,
    price: Number(unit_list_price),
    covers: !!parent_id,
  });
  expect(back.lines.map(essence)).toEqual(lines.map(essence));
});

test('a block of figures goes into the cells, and an ambiguous one is asked about', () => {
  const { draft, lines } = draftWith([
    { sku: 'CLOUD', quantity: 1 },
    { sku: 'CLOUD', quantity: 1, discount_pct: '3' },
  ]);
  const context = { years: yearsOf(draft.fields), products: KNOWLEDGE.products, currency: 'USD' };
  const [, commands] = pasteCells(
    {
      cells: [
        ['5', '13,75'],
        ['6', ''],
      ],
      names: ['quantity', 'discount_pct'],
      lines,
      repeats: false,
    },
    context,
  );
  expect(
    [...apply(draft, commands).lines.values()].map(({ quantity, discount_pct }) => [quantity, discount_pct]),
  ).toEqual([
    [5, '13.75'],
    [6, undefined],
  ]);
  expect(
    pasteCells({ cells: [['1.250']], names: ['unit_list_price'], lines, repeats: false }, context)[0].questions,
  ).toHaveLength(1);
  expect(
    pasteCells({ cells: [['1'], ['2'], ['3']], names: ['quantity'], lines, repeats: false }, context)[0].errors,
  ).toHaveLength(1);
});

test('typed text is read like a pasted cell', () => {
  expect(['13,75', '12.', '5 %', ' '].map((text) => readTyped(text, CELLS.discount_pct, 'USD'))).toEqual([
    '13.75',
    '12',
    '5',
    null,
  ]);
  expect(readTyped('1.250,00', CELLS.unit_list_price, 'USD')).toBe('1250');
  expect(() => readTyped('1,250', CELLS.unit_list_price, 'USD')).toThrow('Type 1250 or 1.25.');
  expect(() => readTyped('3/4/2027', CELLS.start_date, 'USD')).toThrow('03-Apr-2027 or 04-Mar-2027');
  expect(() => readTyped('1.5', CELLS.quantity, 'USD')).toThrow('is not a whole number');
});
