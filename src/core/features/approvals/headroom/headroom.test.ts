import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDecimal } from '../../../foundation/money/decimal.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import { toBaselineInput, toPricingInput } from '../../../quote/pricing-input.ts';
import type { QuoteContent } from '../../../quote/quote.ts';
import { chargedNet } from '../../../quote/revenue.ts';
import type { ConditionGroup, Predicate } from '../../../reference/conditions/tree.ts';
import { marginPct } from '../../../reference/costs/margin.ts';
import { FACT_FIELDS } from '../../../reference/facts/fact-fields.ts';
import { discretionaryDiscount, exposureOf } from '../../../reference/pricing/discretionary.ts';
import { PRICE_LEVELS } from '../../../reference/pricing/model/types.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import { clauseFacts, quoteFacts } from '../facts.ts';
import { withoutMarginRules } from '../margin-rules.ts';
import type { Policy } from '../policy.ts';
import { groupIdsOf, route } from '../route.ts';
import { SHIPPED_POLICY } from '../shipped-policy.ts';
import { notchOf, percentAt } from '../turning-points.ts';
import { headroomOf } from './headroom.ts';

const deal = {
  account_id: 'A',
  partner_account_id: null,
  distributor_account_id: null,
  account_name: 'Example',
  region: 'EMEA',
  is_coterm: false,
};
const usd_rate = '1.0837';

type Item = Partial<QuoteLine> & { price: string; discountable?: boolean };

function contentOf(items: Item[], fields: Partial<QuoteContent['fields']> = {}): QuoteContent {
  const channel = { reseller_pct: '20', distributor_pct: '5', source: null };
  return {
    fields: {
      quote_name: 'Q',
      quote_type: 'STANDARD',
      deal_type: 'NB',
      sales_channel: 'T2',
      currency_code: 'EUR',
      contracting_entity_id: 'GMBH',
      contract_start_date: '2027-02-01',
      contract_length: 17,
      payment_term_days: 30,
      ...fields,
    },
    lines: items.map(({ price: _price, discountable: _discountable, ...line }, index) => ({
      id: `l${index}`,
      sku: `S${index}`,
      sort_key: 'a0',
      quantity: 10,
      ...line,
    })),
    basis: {
      rates: {
        price_adjustment: '0',
        proration: 'MONTH_AND_DAY',
        uplift_pct: '3',
        m_s_percentage: '20',
        channel,
        negotiated: null,
      },
      products: items.map(({ price, discountable = true }, index) => ({
        sku: `S${index}`,
        name: 'S',
        family: 'F',
        delivery_type: 'SUBSCRIPTION',
        calendar: 'ANNUAL',
        list_price: price,
        discountable,
        is_free: false,
        is_retired: false,
        percent_of_parent: false,
      })),
    },
  };
}

function headroom(policy: Policy, content: QuoteContent, cost: string | null = null) {
  const offer = toPricingInput(content);
  const context = {
    policy,
    cost,
    usd_rate,
    fields: [...FACT_FIELDS],
    added_fields: [],
    sees_margin: true,
    clause_facts: clauseFacts([]),
    people: {},
    standing: {},
  };
  const live = {
    content,
    cost,
    usd_rate,
    totals: priceQuote(offer).totals,
    exposure: exposureOf(offer, toBaselineInput(content, content.basis)),
  };
  return headroomOf(context, deal, live, true);
}

/** What submitting would ask, worked out from nothing but the content. */
function askedAt(policy: Policy, original: QuoteContent, discount_pct: string, cost: string | null) {
  const content = { ...original, fields: { ...original.fields, discount_pct } };
  const offer = toPricingInput(content);
  const result = priceQuote(offer);
  const { totals } = result;
  const discretionary = discretionaryDiscount(offer, toBaselineInput(content, content.basis));
  const margin_pct = marginPct(chargedNet(result), cost);
  return groupIdsOf(
    route(policy, quoteFacts({ quote: deal, content, clauses: [], totals, discretionary, usd_rate, margin_pct })),
  );
}

/** As an early renewal, with a credit for the last year of the contract before it. */
function withCredit(content: QuoteContent, credit: string): QuoteContent {
  const amounts = Object.fromEntries(PRICE_LEVELS.map((level) => [level, `-${credit}`]));
  const [start_date, end_date] = ['2027-02-01', '2028-01-31'];
  const change = {
    kind: 'early_renewal',
    effective_date: start_date,
    terms: { contract_start_date: '2026-02-01', contract_end_date: end_date },
    credits: [{ start_date, end_date, amounts, yearly_net: `-${credit}` }],
  };
  return { ...content, basis: { ...content.basis, change } };
}

const SELLERS_POLICY = withoutMarginRules(SHIPPED_POLICY);

test('22% needs three approvals, and each step has its limit', () => {
  const { steps, limit, next } = headroom(SELLERS_POLICY, contentOf([{ price: '19.99' }], { discount_pct: '22' }));
  expect(steps.map((step) => [step.stops.map(({ group }) => group.name), step.limit])).toEqual([
    [['Sales director'], '10.00'],
    [['RVP', 'Deal desk'], '20.00'],
  ]);
  expect(steps[0]!.stops[0]!.reasons[0]!.findings).toEqual(['Discount on the whole quote is 22.00%, above 10.00%']);
  expect({ limit, next }).toEqual({ limit: '10.00', next: { group_ids: ['cro', 'cfo'], limit: '35.00' } });
});

test("no quote-wide discount avoids a line's own, and that line is named", () => {
  const { steps, limit, worst_line } = headroom(
    SELLERS_POLICY,
    contentOf([{ price: '100' }, { price: '5', discount_pct: '15' }]),
  );
  expect([limit, steps[0]!.limit, worst_line]).toEqual([null, null, { sku: 'S1', percent: '15.00' }]);
});

test('a group that only a part of a step adds has a limit of its own', () => {
  const [, step] = headroom(
    SELLERS_POLICY,
    contentOf([{ price: '100', start_date: '2027-03-01' }], { discount_pct: '25' }),
  ).steps;
  expect([step!.limit, ...step!.stops.map(({ limit }) => limit)]).toEqual([null, '20.00', null]);
});

test('a credit lowers the limit to the discount at which it would exceed the charge', () => {
  const content = contentOf([{ price: '100' }], { sales_channel: 'DIRECT', contract_length: 12, discount_pct: '0' });
  expect(headroom(SELLERS_POLICY, withCredit(content, '960.00')).limit).toBe('4.00');
});

const decimal = (most: number, scale = 2) =>
  fc.integer({ min: 1, max: most * 10 ** scale }).map((digits) => formatDecimal(BigInt(digits), scale));
const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });

const contents = fc
  .tuple(
    fc.array(
      fc.record({
        price: decimal(300),
        quantity: fc.integer({ min: 1, max: 400 }),
        discountable: sometimes(fc.constant(false)),
        discount_pct: sometimes(decimal(25)),
        unit_list_price: sometimes(decimal(300)),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    fc.record({
      discount_pct: decimal(60),
      reseller_pct: sometimes(decimal(30)),
      free_months: sometimes(fc.integer({ min: 1, max: 5 })),
    }),
    fc.record({
      promotion: fc.option(decimal(40)),
      negotiated: sometimes(decimal(20)),
      credit: fc.option(decimal(40_000), { freq: 2 }),
    }),
  )
  .map(([items, fields, { promotion, negotiated, credit }]) => {
    const content = contentOf(items, fields);
    const condition: ConditionGroup = {
      match: 'all',
      conditions: [{ field: 'sku', operator: 'one_of', value: ['S0', 'S2'] }],
    };
    const { rates } = content.basis;
    if (promotion)
      rates.promotions = [{ id: 'P', name: 'P', discount_pct: promotion, ends_on: '2027-12-31', condition }];
    if (negotiated) rates.negotiated = { discount_pct: negotiated, source: 'Agreement' };
    return credit ? withCredit(content, credit) : content;
  });

test.each<[string, fc.Arbitrary<Policy>]>([
  ['the shipped rules', fc.constant(SHIPPED_POLICY)],
  ['any rules', anyPolicies()],
])('under %s, a limit avoids its step and 0.01 more does not', (_name, policies) => {
  let checked = 0;
  const property = fc.property(policies, contents, fc.option(decimal(20_000)), (policy, content, cost) => {
    const { steps, limit, next } = headroom(policy, content, cost);
    const idsOf = (stops: { group: { id: string } }[]) => stops.map(({ group }) => group.id);
    expect(steps.flatMap(({ stops }) => idsOf(stops))).toEqual(
      askedAt(policy, content, content.fields.discount_pct!, cost),
    );
    const claims: [string | null | undefined, string[]][] = [
      [limit, policy.groups.map(({ id }) => id)],
      [next?.limit, next?.group_ids ?? []],
      ...steps.map((step): [string | null, string[]] => [step.limit, idsOf(step.stops)]),
      ...steps.flatMap(({ stops }) => stops.map((stop): [string | null, string[]] => [stop.limit, [stop.group.id]])),
    ];
    for (const [percent, ids] of claims) {
      if (!percent) continue;
      const isAsked = (at: string) => askedAt(policy, content, at, cost).some((id) => ids.includes(id));
      expect([isAsked(percent), isAsked(percentAt(notchOf(percent) + 1))]).toEqual([false, true]);
      checked++;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 250 });
  expect(checked).toBeGreaterThan(200);
});

function anyPolicies(): fc.Arbitrary<Policy> {
  const operator = fc.constantFrom('greater_than', 'greater_than', 'at_least', 'at_least', 'less_than', 'at_most');
  const predicate: fc.Arbitrary<Predicate> = fc.oneof(
    fc.record({
      field: fc.constantFrom('discount_pct', 'worst_line_pct', 'margin_pct'),
      operator,
      value: fc.oneof(decimal(70, 0), decimal(70, 3)),
    }),
    fc.record({
      field: fc.constantFrom('net_usd', 'given_away_usd', 'net_credit_usd'),
      operator,
      value: decimal(60_000),
    }),
  );
  const condition: fc.Arbitrary<ConditionGroup> = fc.record({
    match: fc.constantFrom('all', 'any'),
    conditions: fc.array(predicate, { minLength: 1, maxLength: 2 }),
  });
  const rule = fc.record({ condition, group_id: fc.constantFrom(...SHIPPED_POLICY.groups.map(({ id }) => id)) });
  return fc.array(rule, { minLength: 3, maxLength: 6 }).map((rules) => ({
    ...SHIPPED_POLICY,
    rules: rules.map((part, index) => ({ ...part, id: `r${index}`, name: 'Rule', is_active: true })),
  }));
}

test('exactly 10% needs no approval at any price', () => {
  const property = fc.property(
    fc.array(fc.record({ price: decimal(5000, 4), quantity: fc.integer({ min: 1, max: 9999 }) }), {
      minLength: 1,
      maxLength: 3,
    }),
    (items) => {
      expect(askedAt(SELLERS_POLICY, contentOf(items), '10', null)).toEqual([]);
      expect(askedAt(SELLERS_POLICY, contentOf(items), '10.01', null)).toEqual(['sales-director']);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300, examples: [[[{ price: '19.99', quantity: 1 }]]] });
});
