import { optionsOf } from '../../foundation/api/schemas.ts';
import { type AppSettings, appSettingsSchema, PRORATION_LABELS, PURCHASE_ORDER_RULE_LABELS } from './app-settings.ts';
import type { ReferenceColumn } from './reference-table.ts';

type Look = Omit<ReferenceColumn, 'schema'> & { group: string };

const LOOKS: Record<keyof AppSettings, Look> = {
  price_adjustment: {
    group: 'Pricing',
    label: 'Price adjustment',
    kind: 'percent',
    hint: 'Added to every catalog price. A negative figure lowers them.',
  },
  support_pct: {
    group: 'Pricing',
    label: 'Support rate',
    kind: 'percent',
    hint: 'A year of support, as a share of what it covers.',
  },
  yearly_uplift_pct: {
    group: 'Pricing',
    label: 'Yearly uplift',
    kind: 'percent',
    hint: 'Raises recurring prices from contract year 2.',
  },
  renewal_uplift_pct: {
    group: 'Pricing',
    label: 'Renewal uplift',
    kind: 'percent',
    hint: "Unless the contract's cap is lower.",
  },
  proration: {
    group: 'Pricing',
    label: 'Proration',
    kind: 'choice',
    options: optionsOf(PRORATION_LABELS),
    hint: 'How a part of a year is counted.',
  },
  quote_validity_days: {
    group: 'Quotes and documents',
    label: 'Days a quote is valid',
    kind: 'whole',
    hint: 'Counted from its approval.',
  },
  quote_document_link: {
    group: 'Quotes and documents',
    label: 'Link on documents',
    kind: 'text',
    hint: 'Printed on each quote, such as the address of your terms.',
  },
  partners_see_drafts: {
    group: 'Quotes and documents',
    label: 'Show partners every draft',
    kind: 'flag',
    hint: 'When this is off, a partner sees our unapproved quotes only after the seller releases them.',
  },
  requires_business_case: {
    group: 'Quotes and documents',
    label: 'Require a business case',
    kind: 'flag',
    hint: 'A quote that needs approval cannot be submitted without a reason.',
  },
  requires_signature: {
    group: 'Quotes and documents',
    label: 'Require a signature',
    kind: 'flag',
    hint: 'The buyer’s page always asks for one. When this is on, a program cannot accept through a link without one either.',
  },
  purchase_order_rule: {
    group: 'Quotes and documents',
    label: 'Purchase order',
    kind: 'choice',
    options: optionsOf(PURCHASE_ORDER_RULE_LABELS),
    hint: 'What a buyer must give when they sign through a link.',
  },
  cpq_renewals_trueups: {
    group: 'What is offered',
    label: 'Renewals and true-ups',
    kind: 'choice',
    options: optionsOf({ enabled: 'On', disabled: 'Off' }),
    hint: 'Off hides the area and refuses its requests.',
  },
  margin_calc_controlled_introduction: {
    group: 'What is offered',
    label: 'Limit margin to deal desk',
    kind: 'flag',
    hint: 'Margin users and contributors lose sight of costs and margin.',
  },
  remove_ela_healthcare: {
    group: 'What is offered',
    label: 'Withdraw the healthcare ELA',
    kind: 'flag',
    hint: 'Its products can no longer be added or submitted.',
  },
};

/** How each setting is shown, edited and described in the audit trail. Their schemas have no defaults. */
export const SETTING_COLUMNS: Record<string, ReferenceColumn & Look> = Object.fromEntries(
  Object.entries(LOOKS).map(([name, look]) => [
    name,
    { ...look, schema: appSettingsSchema.shape[name as keyof AppSettings].unwrap() },
  ]),
);
