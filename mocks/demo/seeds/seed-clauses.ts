import type { ClauseDraft } from '../../../src/core/reference/clause-library/library.ts';
import type { Predicate } from '../../../src/core/reference/conditions/tree.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { publishClause } from '../../../src/server/reference/clause-library/library.ts';
import { actingAs } from '../company/acting-as.ts';

function clause(title: string, when: Predicate[], wording: string, rest: Partial<ClauseDraft> = {}): ClauseDraft {
  const condition = { match: 'all' as const, conditions: when };
  return {
    title,
    wording,
    condition,
    usage: 'BY_RULE',
    printed_for: 'EVERYONE',
    is_non_standard: false,
    note: '',
    ...rest,
  };
}

const is = (field: string, value: string | boolean): Predicate => ({ field, operator: 'equals', value });
const oneOf = (field: string, ...value: string[]): Predicate => ({ field, operator: 'one_of', value });
const has = (field: string, ...value: string[]): Predicate => ({ field, operator: 'includes', value });

const CLAUSES = [
  clause(
    'Scope and term',
    [],
    '{{entity_name}} provides the listed products for the internal use of **{{customer_name}}**, from {{contract_start_date}} to {{contract_end_date}}. Printed terms on a purchase order do not apply.',
  ),
  clause(
    'Payment',
    [],
    '{{buyer_name}} pays each invoice in {{currency_code}} within **{{payment_term_days}} days** of its date.\n- Subscriptions and support are invoiced {{billing_period}} in advance.\n- Hardware is invoiced when it ships, and services when they are delivered.',
    { printed_for: 'BUYER' },
  ),
  clause(
    'Support',
    [],
    'Support is given at the {{sla_name}} service level while a subscription or support line is in force.',
  ),
  clause(
    'Hardware delivery and warranty',
    [has('families', 'Appliances', 'Sensors', 'Accessories')],
    'Risk passes on delivery, and title on payment in full. We repair or replace a unit that fails in normal use within twelve months of shipping.',
  ),
  clause(
    'Professional services',
    [has('families', 'Professional Services', 'Training')],
    'A service day is eight working hours. Days that are unused twelve months after the order lapse. Travel is charged at cost, *if agreed beforehand*.',
  ),
  clause(
    'Sales through partners',
    [oneOf('sales_channel', 'T1', 'T2')],
    '{{reseller_name}} resells in its own name and sets its own prices. It passes these terms on to {{customer_name}}, and makes no promise on our behalf.',
  ),
  clause(
    'Renewal without a gap',
    [is('deal_type', 'R')],
    'A renewal ordered before the present term ends continues the service without interruption, with its settings and data.',
  ),
  clause(
    'Public sector',
    [is('is_public_sector', true)],
    'If funds are not appropriated for a later contract year, {{customer_name}} may end the order at the start of that year, with 60 days of written notice.',
  ),
  clause(
    'Data protection',
    [oneOf('shipping_country', 'Germany', 'France', 'Netherlands', 'Poland', 'Ireland', 'United Kingdom')],
    'We process personal data from {{country}} only on documented instructions, under our data processing agreement, and store it in Europe.',
  ),
  clause(
    'Limit of liability',
    [],
    "Each party's total liability is limited to the fees paid in the twelve months before the claim. Neither is liable for lost profit or indirect loss. Nothing limits a liability that the law does not allow to be limited.",
  ),
  clause(
    'Governing law: California',
    [is('contracting_entity_id', 'INC')],
    'The law of California governs the order, and the courts of Santa Clara County decide any dispute.',
  ),
  clause(
    'Governing law: Germany',
    [is('contracting_entity_id', 'GMBH')],
    'German law governs the order, and the courts of Munich decide any dispute.',
  ),
  clause(
    'Governing law: Singapore',
    [is('contracting_entity_id', 'LTD')],
    'The law of Singapore governs the order, and its courts decide any dispute.',
  ),
  clause(
    'Termination for convenience',
    [],
    'After the first contract year, {{customer_name}} may end the subscriptions with 90 days of written notice. Fees already invoiced are not refunded.',
    { usage: 'ON_REQUEST', is_non_standard: true },
  ),
];

export async function seedClauses(ctx: Context): Promise<void> {
  const legal = await actingAs(ctx, 'legal');
  for (const draft of CLAUSES) await publishClause(legal, draft);
}
