import { type Option, optionsOf } from '../../foundation/api/schemas.ts';
import { DELIVERY_TYPE_LABELS } from '../catalog/product.ts';
import type { ConditionField } from '../conditions/tree.ts';
import { REGIONS } from '../identity/roles.ts';
import { BILLING_LABELS, CHANNEL_LABELS, DEAL_TYPE_LABELS, QUOTE_TYPE_LABELS } from '../quote-fields/fields.ts';

export const MARGIN_FIELD = 'margin_pct';

function yesOrNo(key: string, label: string, yes: string, no: string): ConditionField {
  return { key, label, type: 'boolean', statements: { yes, no } };
}

const PRICE_FIELDS: readonly ConditionField[] = [
  { key: 'discount_pct', label: 'Discount on the whole quote', type: 'percent' },
  { key: 'worst_line_pct', label: 'Discount on the worst line', type: 'percent' },
  { key: 'given_away_usd', label: 'Money given away', type: 'money', unit: 'USD' },
  { key: 'net_usd', label: 'Net total', type: 'money', unit: 'USD' },
  { key: 'net_credit_usd', label: 'Credit beyond the charge', type: 'money', unit: 'USD' },
  { key: 'list_usd', label: 'List total', type: 'money', unit: 'USD' },
  { key: MARGIN_FIELD, label: 'Margin', type: 'percent' },
];

/** What is known of a deal without pricing it. */
export const DEAL_FIELDS: readonly ConditionField[] = [
  { key: 'term_months', label: 'Contract term', type: 'number', unit: 'months' },
  { key: 'payment_term_days', label: 'Payment term', type: 'number', unit: 'days' },
  { key: 'billing_frequency', label: 'Billing', type: 'choice', options: optionsOf(BILLING_LABELS) },
  { key: 'free_months', label: 'Free period', type: 'number', unit: 'months' },
  { key: 'sales_channel', label: 'Sales channel', type: 'choice', options: optionsOf(CHANNEL_LABELS) },
  { key: 'region', label: 'Region', type: 'choice', options: REGIONS.map((value) => ({ value, label: value })) },
  { key: 'deal_type', label: 'Deal type', type: 'choice', options: optionsOf(DEAL_TYPE_LABELS) },
  { key: 'quote_type', label: 'Quote type', type: 'choice', options: optionsOf(QUOTE_TYPE_LABELS) },
  yesOrNo(
    'is_public_sector',
    'Public sector',
    'The customer is in the public sector',
    'The customer is not in the public sector',
  ),
  yesOrNo('is_registered_deal', 'Registered deal', 'The deal is registered', 'The deal is not registered'),
  yesOrNo('is_coterm', 'Co-term', 'The quote is a co-term', 'The quote is not a co-term'),
  yesOrNo(
    'is_true_up',
    'True-up of a contract',
    'The quote trues up a contract',
    'The quote does not true up a contract',
  ),
  yesOrNo('is_early_renewal', 'Early renewal', 'The quote is an early renewal', 'The quote is not an early renewal'),
  { key: 'account_name', label: 'Customer', type: 'text' },
  { key: 'currency_code', label: 'Currency', type: 'text' },
  { key: 'contracting_entity_id', label: 'Contracting entity', type: 'choice' },
  { key: 'shipping_country', label: 'Shipping country', type: 'text' },
  { key: 'skus', label: 'SKU list', type: 'list' },
  { key: 'families', label: 'Product family list', type: 'list' },
  { key: 'delivery_types', label: 'Delivery type list', type: 'list', options: optionsOf(DELIVERY_TYPE_LABELS) },
  yesOrNo('has_own_dates', 'Line with its own dates', 'A line has dates of its own', 'No line has dates of its own'),
  yesOrNo('has_zero_price', 'Line with a zero price', 'A line has a zero price', 'No line has a zero price'),
];

export const CLAUSE_FIELDS: readonly ConditionField[] = [
  yesOrNo(
    'has_non_standard_clause',
    'Non-standard clause',
    'A clause is non-standard or edited',
    'Every clause is standard',
  ),
  { key: 'clauses', label: 'Clause list', type: 'list' },
];

export const FACT_FIELDS: readonly ConditionField[] = [...PRICE_FIELDS, ...DEAL_FIELDS, ...CLAUSE_FIELDS];

/** Gives fields the choices that only the database knows. */
export function withOptions(fields: readonly ConditionField[], options: Record<string, Option[]>): ConditionField[] {
  return fields.map((field) => (options[field.key] ? { ...field, options: options[field.key] } : field));
}
