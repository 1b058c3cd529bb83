import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdit, type Splitter } from './merge-edit.ts';

const base = { name: 'Gold', rate: '10', phone: '' };

test('each side keeps the fields that it alone changed', () => {
  const merged = mergeEdit({ base, mine: { ...base, name: 'Platinum' } }, { ...base, phone: '555' });
  expect(merged.mine).toEqual({ name: 'Platinum', rate: '10', phone: '555' });
  expect(merged.conflicts).toEqual([]);
});

test('a field that both changed stays a conflict until a side is chosen', () => {
  const theirs = { ...base, rate: '15' };
  const merged = mergeEdit({ base, mine: { ...base, rate: '12' } }, theirs);
  expect(mergeEdit(merged, theirs).conflicts).toEqual([{ path: 'rate', mine: '12', theirs: '15' }]);
  for (const [side, rate] of [
    ['mine', '12'],
    ['theirs', '15'],
  ] as const) {
    const chosen = mergeEdit(merged, theirs, { choose: () => side });
    expect(mergeEdit(chosen, theirs)).toMatchObject({ mine: { rate }, conflicts: [] });
  }
});

test('my own save, whose answer was lost, is no conflict with what I typed or took back afterwards', () => {
  const sent = { ...base, name: 'Platinum ', rate: '12' };
  const mine = { ...base, name: 'Platinum Plus' };
  expect(mergeEdit({ base, sent, mine }, { ...sent, name: 'Platinum' })).toMatchObject({ mine, conflicts: [] });
});

test('a list merges by its items: additions, removals, changes and order', () => {
  const split: Splitter = (path) => (path.length === 0 ? ({ id }: { id: string }) => id : true);
  const list = (...ids: string[]) => ids.map((id) => ({ id, text: '' }));
  const edit = { base: list('a', 'b', 'c'), mine: list('c', 'a', 'd') };
  const theirs = [{ id: 'a', text: 'new' }, ...list('b', 'c', 'e')];
  expect(mergeEdit(edit, theirs, { split }).mine).toEqual([...list('c'), theirs[0], ...list('d', 'e')]);
  const changedB = theirs.with(1, { id: 'b', text: 'needed' });
  expect(mergeEdit(edit, changedB, { split }).conflicts).toEqual([{ path: 'b', mine: undefined, theirs: changedB[1] }]);
});

test('no change of either side is lost without a conflict, and merging twice changes nothing', () => {
  const record = fc.record({ a: fc.nat(2), b: fc.nat(2), c: fc.nat(2) });
  fc.assert(
    fc.property(record, record, record, (before, mine, theirs) => {
      const merged = mergeEdit({ base: before, mine }, theirs);
      for (const name of ['a', 'b', 'c'] as const) {
        const collides = new Set([before[name], mine[name], theirs[name]]).size === 3;
        expect(merged.conflicts.some(({ path }) => path === name)).toBe(collides);
        expect(merged.mine[name]).toBe(mine[name] === before[name] ? theirs[name] : mine[name]);
      }
      expect(mergeEdit(merged, theirs)).toEqual(merged);
    }),
    { seed: 1 },
  );
});
