import { expect, test } from 'vitest';
import type { PricingInput } from '../../reference/pricing/model/types.ts';
import { moneyOf } from './commitment.ts';
import { whyItLapsed } from './re-approval.ts';

const bought = (quantity: number) => ({ id: 'bought', sku: 'A', quantity });
const returned = (quantity: number) => ({
  id: 'returned',
  sku: 'A',
  quantity,
  credit: true,
  unit_list_price: '10',
  baseline_unit_price: '10',
});

function commitment(changes: Partial<PricingInput>) {
  const money = moneyOf({
    currency_code: 'USD',
    contract_start_date: '2027-02-01',
    contract_length: 24,
    products: [{ sku: 'A', calendar: 'ANNUAL', list_price: '10' }],
    lines: [bought(1000)],
    ...changes,
  });
  return { ...money, facts: { given_away: '0' }, term_days: 720, volumes: {}, clauses: [] };
}

test.each<[Partial<PricingInput>, Partial<PricingInput>, string | undefined]>([
  [{}, { lines: [bought(1100)] }, undefined],
  [{}, { lines: [bought(1101)] }, 'the net grew by more than 10%'],
  [{ lines: [bought(0)] }, { lines: [bought(1)] }, 'the net grew by more than 10%'],
  [{ lines: [returned(100)] }, { lines: [returned(100)] }, undefined],
  [{ lines: [bought(9), returned(1)] }, { lines: [bought(10), returned(2)] }, 'the credit grew'],
  [{ free_months: 2 }, { free_months: 1 }, undefined],
  [{}, { free_months: 1 }, 'there are more free months'],
  [{}, { billing_frequency: 'UPFRONT' }, undefined],
  [{}, { billing_frequency: 'QUARTERLY' }, 'the customer is billed later'],
])('an approval of %j, revised to %j: %s', (before, after, cause) => {
  expect(whyItLapsed([], commitment(before), commitment(after))).toBe(cause);
});
