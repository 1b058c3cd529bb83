import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../foundation/time/dates.ts';
import { explainLines } from '../../reference/pricing/explain.ts';
import { grantedBy, unitsOn } from './entitlements.ts';
import { compareUsage, trueUpLines } from './true-up.ts';
import { readUsage, withUsageFile } from './usage-table.ts';

const [start_date, end_date] = ['2028-02-29', '2031-01-15'];
const DAYS = 1052;
const anyDay = fc.nat(DAYS - 1).map((days) => addDays(start_date, days));

const granted = (lines) =>
  grantedBy(
    explainLines({
      currency_code: 'USD',
      contract_start_date: start_date,
      contract_end_date: end_date,
      products: [{ sku: 'A', calendar: 'ANNUAL', list_price: '40' }],
      lines,
    }),
    { currency_code: 'USD', sales_channel: 'DIRECT' },
  );

test('after a true-up, every remaining day has the greater of what was entitled and what was measured', () => {
  const additions = fc.array(fc.tuple(anyDay, anyDay, fc.nat(50)), { maxLength: 3 });
  const property = fc.property(
    fc.array(fc.nat(100), { maxLength: 3 }),
    additions,
    anyDay,
    fc.nat(200),
    (quantities, added, measured_on, quantity) => {
      const lines = granted([
        { id: 'ramp', sku: 'A', quantities },
        ...added.map(([one, other, units], index) => ({
          id: String(index),
          sku: 'A',
          quantity: units,
          start_date: one < other ? one : other,
          end_date: one < other ? other : one,
        })),
      ]);
      const contract = { start_date, end_date, lines };
      const usage = { measured_on, measured: [{ sku: 'A', quantity }] };
      const topUps = compareUsage(contract, usage).flatMap((stretch) =>
        trueUpLines(contract, stretch, '0', () => stretch.start_date),
      );
      const after = { ...contract, lines: [...lines, ...granted(topUps)] };

      const days = Array.from({ length: DAYS }, (_, index) => addDays(start_date, index));
      const held = (holder, day) => holder.lines.reduce((units, line) => units + unitsOn(line, day), 0);
      expect(days.map((day) => held(after, day))).toEqual(
        days.map((day) => Math.max(held(contract, day), day >= measured_on ? quantity : 0)),
      );
      expect(compareUsage(after, usage).filter(({ shortfall }) => shortfall > 0)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 2027, numRuns: 50 });
});

test("a usage table is added up by SKU, without other contracts' rows", () => {
  const table = 'Contract\tSKU\tIn use\nc-1\t417\t2\nC-1\t00417\t3\nC-2\t00417\t100\n\tOTHER\t1';
  const { measured, notes, errors } = readUsage(table, 'C-1', ['00417'], {});
  expect([...measured]).toEqual([['00417', 5]]);
  expect(errors).toEqual([]);
  expect(notes.join(' ')).toMatch(/1 row of other contracts.*"OTHER"/);
});

test('a measurement that is no whole number names its cell', () => {
  expect(readUsage('SKU,Measured\nA,many', 'C-1', ['A'], {}).errors).toMatchObject([{ cell: 'B2' }]);
});

test('a corrected usage file replaces the first, even one that cannot be read, and what was typed stays', () => {
  const read = (rows) => readUsage(`SKU,Measured\n${rows}`, 'C-1', ['A', 'B', 'C'], {});
  const first = read('A,5\nB,7');
  const typed = withUsageFile(new Map([['C', '9']]), undefined, first);
  expect(Object.fromEntries(withUsageFile(typed, first, read('A,6')))).toEqual({ A: '6', C: '9' });
  expect(Object.fromEntries(withUsageFile(typed, first, read('A,6\nB,many')))).toEqual({ C: '9' });
});
