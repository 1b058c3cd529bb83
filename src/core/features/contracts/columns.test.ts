import { expect, test } from 'vitest';
import { readTable } from '../../foundation/spreadsheets/read-table.ts';
import { LEGACY_COLUMNS } from './columns.ts';

test('a legacy quote may have a credit row', () => {
  const rows = [
    'Quote,Opportunity,Date,Currency,SKU,Quantity,Unit price,Amount',
    'L-1,Deal,2025-03-14,USD,A,-2,625.20,-1250.40',
  ];
  expect(readTable(rows.join('\n'), LEGACY_COLUMNS)).toMatchObject({
    errors: [],
    rows: [{ values: { quantity: -2, amount: '-1250.4' } }],
  });
});
