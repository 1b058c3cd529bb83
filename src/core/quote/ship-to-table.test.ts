import { expect, test } from 'vitest';
import { readTable } from '../foundation/spreadsheets/read-table.ts';
import { importShipments, SHIP_TO_COLUMNS } from './ship-to-table.ts';

const LINES = [
  { id: 'a', sku: 'BOX', name: 'Box', units: 3 },
  { id: 'b', sku: 'BOX', name: 'Box', units: 2 },
  { id: 'c', sku: 'TAP', name: 'Tap', units: 1 },
];
const imported = (rows: string[], lines = LINES) =>
  importShipments(readTable(rows.join('\n'), SHIP_TO_COLUMNS), {
    lines,
    recipient: 'Example',
    matched: new Map([['Big box', 'BOX']]),
  });

test('rows for one address make one shipment, and a SKU on several lines fills them in order', () => {
  const { shipments, errors } = imported([
    'Firma;Straße;PLZ;Ort;Land;Artikel;Menge',
    'Werk Süd;Weg 1;01067;Dresden;DE;Big box;4',
    ';Weg 2;20095;Hamburg;DE;box;1',
    'WERK SÜD;Weg 1;01067;Dresden;DE;TAP;1',
  ]);
  expect(errors).toEqual([]);
  expect(shipments).toMatchObject([
    { recipient: 'Werk Süd', address: { postal_code: '01067' }, quantities: { a: 3, b: 1, c: 1 } },
    { recipient: 'Example', address: { city: 'Hamburg' }, quantities: { b: 1 } },
  ]);
});

test('each bad row is named by its cell', () => {
  const { errors } = imported([
    'Street,City,Country,Email,SKU,Qty',
    '1 Way,,US,,BOX,1',
    '2 Way,Town,US,bob@firm,BOX,1',
    '3 Way,Town,US,,BOXX,1',
    '4 Way,Town,US,,TAP,3',
    '5 Way,Town,US,,,1',
    '6 Way,Town,US,,BOX,',
  ]);
  expect(errors.map(({ cell }) => cell)).toEqual(['B2', 'D3', 'E4', 'F5', 'E6', 'F7']);
  expect(errors[3]!.message).toBe('This ships 2 more of TAP than the quote has.');
});

test('a quote with one product needs no product column, and takes at most 50 addresses', () => {
  expect(imported(['Street,City,Country,Qty', '1 Way,Town,US,2'], LINES.slice(0, 1)).shipments[0]!.quantities).toEqual({
    a: 2,
  });
  const many = Array.from({ length: 51 }, (_, index) => `${index} Way,Town,US`);
  expect(imported(['Street,City,Country', ...many]).errors).toMatchObject([
    { message: expect.stringContaining('at most 50') },
  ]);
});
