import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyCredit,
  anyDeal,
  anyLine,
  anyPercent,
  fitLine,
  SEEDED,
  underPolicy,
} from '../../../../../tests/support/pricing/arbitraries.ts';
import { discretionaryDiscount } from '../discretionary.ts';
import { priceQuote } from '../price-quote.ts';
import { createLivePricing } from './live-pricing.ts';

const anyId = fc.nat(5).map((index) => `line-${index}`);
const anyEdit = fc.oneof(
  fc.record({ id: anyId, line: fc.oneof(anyLine, anyCredit) }),
  fc.record({ id: anyId, parent_id: anyId }),
  fc.record({ remove: anyId.chain((id) => fc.constantFrom([id], [id, id.replace('line', 'support')])) }),
  fc.record({ discount_pct: anyPercent }),
  fc.record({ adjustment: fc.constantFrom('0', '-1', '-5000') }),
);

function withLines(input, put, remove = []) {
  const lines = new Map([...input.lines, ...put].map((line) => [line.id, line]));
  return { ...input, lines: [...lines.values()].filter(({ id }) => !remove.includes(id)) };
}

test('after any edits, refused ones included, it equals pricing from scratch', () => {
  const property = fc.property(anyDeal, fc.array(anyEdit, { maxLength: 8 }), ({ offer, baseline }, edits) => {
    // Reading a line makes it keep that line's price, so the second is asked for its totals alone.
    const [live, unread] = [createLivePricing(offer, baseline), createLivePricing(offer, baseline)];
    for (const { id, line, parent_id, remove, ...header } of edits) {
      const lines = id ? [line ? fitLine(offer, id, line) : { id, sku: 'SUPPORT', parent_id }] : [];
      const change = { offer: { lines }, baseline: { lines: lines.map(underPolicy) }, remove, ...header };
      const edited = { ...withLines(offer, lines, remove), ...header };
      if (isRefused(edited)) {
        for (const each of [live, unread])
          expect(() => each.apply(change)).toThrow(expect.objectContaining({ code: 'VALIDATION' }));
      } else {
        for (const each of [live, unread]) each.apply(change);
        [offer, baseline] = [edited, withLines(baseline, lines.map(underPolicy), remove)];
      }
      expect({ ...live.summary(), lines: offer.lines.map((each) => live.line(each.id)) }).toEqual(priceQuote(offer));
      expect(unread.summary()).toEqual(live.summary());
      expect(live.discretionary()).toEqual(discretionaryDiscount(offer, baseline));
    }
  });
  fc.assert(property, SEEDED);
});

function isRefused(input) {
  try {
    return !priceQuote(input);
  } catch {
    return true;
  }
}

test('an edit reprices its line and its support, and the rest of the SKU only when the band changes', () => {
  const tiers = { mode: 'RANGE', bands: [{ from: 10, discount_pct: '5' }] };
  const live = createLivePricing({
    currency_code: 'USD',
    contract_start_date: '2027-01-01',
    contract_length: 12,
    products: [
      { sku: 'A', calendar: 'ANNUAL', list_price: '100', tiers },
      { sku: 'S', percent_of_parent: true },
    ],
    lines: [
      { id: 'a', sku: 'A', quantity: 1 },
      { id: 'b', sku: 'A', quantity: 1 },
      { id: 's', sku: 'S', parent_id: 'a' },
    ],
  });
  const type = (quantity) => live.apply({ offer: { lines: [{ id: 'a', sku: 'A', quantity }] } });
  const untouched = live.line('b');
  expect(type(8)).toEqual(new Set(['a', 's']));
  expect(live.line('b')).toBe(untouched);
  expect(type(9)).toEqual(new Set(['a', 'b', 's']));
  expect(live.line('b').net).toBe('95.00');
});

test('a product added later is priced', () => {
  const live = createLivePricing({
    currency_code: 'JPY',
    contract_start_date: '2027-01-01',
    contract_length: 6,
    products: [],
    lines: [],
  });
  live.apply({
    offer: {
      products: [{ sku: 'A', calendar: 'MONTHLY', list_price: '100' }],
      lines: [{ id: 'a', sku: 'A', quantity: 2 }],
    },
  });
  expect(live.summary().totals.net).toBe('1200');
});
