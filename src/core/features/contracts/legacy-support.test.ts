import { expect, test } from 'vitest';
import { coverageOf } from './legacy-support.ts';

const KINDS = { H: 'supported', S: 'support', L: 'subscription', D: 'service', U: 'unsold', C: 'credit' };

test.each([
  ['H2 H3 S5', { 2: [0, 1] }],
  ['H2 H3 S3', { 2: [1] }],
  ['H2 S2 H3 S3', { 1: [0], 3: [2] }],
  ['H2 H3 S2 S3', { 2: [0], 3: [1] }],
  ['H2 L2 D2 C2 S2', { 4: [0] }],
  ['S5 H2 H3', { 0: [1, 2] }],
  ['H2 U1 H3 S5', { 3: [0, 2] }],
  ['L4 S4', { 1: [0] }],
  ['H2 H3 S4', { 2: null }],
  ['H2 H3 S1', { 2: null }],
  ['S2 H2 H2', { 0: null }],
  ['D1 S1', { 1: null }],
])('the support in %s covers %j', (quote, expected) => {
  const lines = quote.split(' ').map(([letter, units]) => ({ kind: KINDS[letter], quantity: Number(units) }));
  expect(Object.fromEntries(coverageOf(lines))).toEqual(expected);
});
