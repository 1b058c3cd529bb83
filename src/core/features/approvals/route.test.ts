import { expect, test } from 'vitest';
import type { Facts, Predicate } from '../../reference/conditions/tree.ts';
import { FACT_FIELDS } from '../../reference/facts/fact-fields.ts';
import { checkPolicy } from './check-policy.ts';
import { describeRule } from './describe-policy.ts';
import { withoutGroup } from './edit-policy.ts';
import { PLAIN_DEAL } from './plain-deal.ts';
import type { Policy, Rule } from './policy.ts';
import { discountNeedsApproval, route, routeInWords } from './route.ts';
import { SHIPPED_POLICY } from './shipped-policy.ts';

const planOf = (facts: Facts, changes: Partial<Policy> = {}) =>
  route({ ...SHIPPED_POLICY, ...changes }, { ...PLAIN_DEAL, ...facts }, FACT_FIELDS);
const ruleOf = (...conditions: Predicate[]): Rule => ({
  id: 'r',
  name: 'Mine',
  group_id: 'cro',
  is_active: true,
  condition: { match: 'all', conditions },
});

test.each<[Facts, string]>([
  [{ discount_pct: '10.00', worst_line_pct: '10.00' }, 'Nobody'],
  [{ discount_pct: '10.01' }, 'Sales director'],
  [{ worst_line_pct: '20.00' }, 'Sales director'],
  [{ worst_line_pct: '40.00' }, 'Sales director, then RVP and Deal desk'],
  [{ discount_pct: '35.01' }, 'Sales director, then RVP and Deal desk, then CRO and CFO'],
  [{ has_own_dates: true }, 'Deal desk'],
  [{ has_own_dates: true, is_coterm: true }, 'Nobody'],
  [{ has_own_dates: true, is_true_up: true }, 'Nobody'],
  [{ has_own_dates: true, deal_type: 'TU' }, 'Deal desk'],
  [{ has_zero_price: true }, 'Deal desk'],
  [{ margin_pct: '60.00', payment_term_days: 60 }, 'Nobody'],
  [{ margin_pct: '59.99' }, 'Finance'],
  [{ margin_pct: null }, 'Finance'],
  [{ payment_term_days: 61, has_non_standard_clause: true }, 'Finance and Legal'],
])('the shipped rules send %j to %s', (facts, expected) => {
  expect(routeInWords(planOf(facts))).toBe(expected);
});

test("a listed SKU's group joins the first step", () => {
  const plan = planOf({ discount_pct: '22', skus: ['PS-X'] }, { sku_approvals: [{ sku: 'PS-X', group_id: 'legal' }] });
  expect(routeInWords(plan)).toBe('Sales director and Legal, then RVP and Deal desk');
});

test('the first template that holds orders the steps, and a group that it lacks is asked last', () => {
  const template = (id: string, value: string) => ({
    id,
    name: id,
    workflow: [['rvp'], ['sales-director']],
    condition: ruleOf({ field: 'region', operator: 'equals', value }).condition,
  });
  const plan = planOf(
    { discount_pct: '22', region: 'APJ' },
    { templates: [template('West', 'EMEA'), template('East', 'APJ'), template('Late', 'APJ')] },
  );
  expect([plan.workflow_name, routeInWords(plan)]).toEqual(['East', 'RVP, then Sales director, then Deal desk']);
});

test.each<[Rule, string]>([
  [
    ruleOf({ field: 'is_coterm', operator: 'equals', value: true }, { field: 'gone', operator: 'is_known' }),
    'There is no field "gone" to test',
  ],
  [
    ruleOf({ field: 'net_usd', operator: 'at_least', value: 'plenty' }),
    '"net_usd" cannot be compared with the value of its test',
  ],
  [{ ...ruleOf(), group_id: 'gone' }, 'Its approval group no longer exists'],
])('a broken rule sends the quote to deal desk with the reason', (rule, cause) => {
  expect(
    planOf({}, { rules: [rule], groups: SHIPPED_POLICY.groups.filter(({ id }) => id === 'cro') }).steps,
  ).toMatchObject([
    [{ group: { name: 'Deal desk' }, reasons: [{ title: '"Mine" could not be tested', findings: [cause] }] }],
  ]);
});

test('only a discount keeps a quote from being budgetary', () => {
  const needs = (facts: Facts) => discountNeedsApproval(SHIPPED_POLICY, { ...PLAIN_DEAL, ...facts });
  expect(
    [{ payment_term_days: 90 }, { worst_line_pct: '10.00' }, { worst_line_pct: '10.01' }].map((facts) =>
      needs(facts as Facts),
    ),
  ).toEqual([false, false, true]);
});

test('a rule reads back as a sentence', () => {
  expect(describeRule(SHIPPED_POLICY, SHIPPED_POLICY.rules[3]!, FACT_FIELDS)).toBe(
    'When a line has dates of its own and the quote is not a co-term and the quote does not true up a contract, ask Deal desk.',
  );
});

test('checking a policy tells what stops it from what only deserves a look', () => {
  const problemsOf = (policy: Policy) => checkPolicy(policy, FACT_FIELDS, []).problems;
  expect(problemsOf(SHIPPED_POLICY)).toEqual([]);
  expect(problemsOf(withoutGroup(SHIPPED_POLICY, 'rvp'))).toEqual([]);
  expect(problemsOf(withoutGroup(SHIPPED_POLICY, 'deal-desk'))).toEqual([expect.stringContaining('cannot be removed')]);
  expect(checkPolicy({ ...SHIPPED_POLICY, rules: [ruleOf()], workflow: [] }, FACT_FIELDS, []).warnings).toEqual([
    'The rule "Mine" has a group without conditions.',
    '"CRO" has no active member, so such requests go to deal desk to reassign.',
    '"CRO" has no step in "Standard workflow", so it is asked last there.',
  ]);
});
