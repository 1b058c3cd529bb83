import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type LineRecord, planLines } from './plan-lines.ts';

const line = (lineId: string | null, entryId: string, Quantity: number, TotalPrice: number): LineRecord => ({
  lineId,
  entryId,
  values: { Quantity, TotalPrice },
});

test('two lines of one product keep their own records when their figures swap', () => {
  const existing = [line('a', 'E', 1, 10), line('b', 'E', 2, 20)];
  expect(planLines(existing, [line('a', 'E', 2, 20), line('b', 'E', 1, 10)]).updates).toEqual([
    { existing: existing[0], changes: { Quantity: 2, TotalPrice: 20 } },
    { existing: existing[1], changes: { Quantity: 1, TotalPrice: 10 } },
  ]);
});

test('a new quantity is sent with the total, even when the total is the same', () => {
  const [update] = planLines([line('a', 'E', 1, 10)], [line('a', 'E', 2, 10)]).updates;
  expect(update?.changes).toEqual({ Quantity: 2, TotalPrice: 10 });
});

test('any plan leads to the wanted lines, and never both deletes and inserts one product', () => {
  const parts = fc.tuple(
    fc.option(fc.constantFrom('a', 'b', 'c', 'd')),
    fc.constantFrom('X', 'Y', 'Z'),
    fc.nat(2),
    fc.nat(2),
  );
  const lines = fc.array(parts.map((values) => line(...values)));
  const contents = (records: LineRecord[]) =>
    records.map(({ entryId, values }) => `${entryId} ${values.Quantity} ${values.TotalPrice}`).sort();
  const property = fc.property(lines, lines, (existing, wanted) => {
    const { inserts, updates, deletes } = planLines(existing, wanted);
    const kept = existing
      .filter((record) => !deletes.includes(record))
      .map((record) => {
        const changes = updates.find((update) => update.existing === record)?.changes;
        return { ...record, values: { ...record.values, ...changes } };
      });
    expect(contents([...kept, ...inserts])).toEqual(contents(wanted));
    expect(inserts.filter(({ entryId }) => deletes.some((record) => record.entryId === entryId))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
