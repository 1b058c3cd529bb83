import { MAX_MONTHS } from '../pricing/model/types.ts';
import type { FormDefinition, FormField } from './definition.ts';

type Ungrouped = Omit<FormField, 'group'>;

const inGroup = (group: string, fields: Ungrouped[]): FormField[] => fields.map((field) => ({ ...field, group }));

function choice(field: string, label: string, family: string, rest: Partial<FormField> = {}): Ungrouped {
  return { field, label, renderer: 'Select', family, is_required: true, ...rest };
}

function override(field: string, label: string): Ungrouped {
  return { field, label, renderer: 'PercentInput', is_staff_only: true, is_advanced: true };
}

const OVERRIDES = inGroup('Rate overrides', [
  override('reseller_pct', 'Reseller discount'),
  override('distributor_pct', 'Distributor discount'),
  override('m_s_percentage', 'Support rate'),
  override('uplift_pct', 'Yearly uplift'),
  { ...override('proration', 'Proration'), renderer: 'Select', family: 'proration' },
]);

const TAX_IDS = inGroup('Tax ids', [
  { field: 'account_tax_id', label: "Customer's tax id", renderer: 'TextInput', is_advanced: true },
  { field: 'partner_tax_id', label: "Reseller's tax id", renderer: 'TextInput', is_advanced: true },
  { field: 'distributor_tax_id', label: "Distributor's tax id", renderer: 'TextInput', is_advanced: true },
]);

const SECURE_ACCESS = inGroup('Options', [
  {
    field: 'includes_secure_access',
    label: 'Includes secure access',
    renderer: 'Checkbox',
    col_class_name: 'full',
    alternative_field: 'pricing_model',
    reset_value_for: ['secure_access'],
  },
  { field: 'secure_access', label: 'Secure access', renderer: 'SecureAccess', col_class_name: 'full' },
]);

const HEADER: FormField[] = [
  ...inGroup('Quote', [
    { field: 'quote_name', label: 'Quote name', renderer: 'TextInput', is_required: true, col_class_name: 'wide' },
    choice('quote_type', 'Quote type', 'quote_type', { default_value: 'STANDARD' }),
    choice('deal_type', 'Deal type', 'deal_type'),
    choice('sales_channel', 'Sales channel', 'sales_channel'),
    choice('currency_code', 'Currency', 'currency', { allows_other: true }),
    choice('contracting_entity_id', 'Contracting entity', 'contracting_entity', {
      name_field: 'contracting_entity_name',
      col_class_name: 'wide',
    }),
  ]),
  ...inGroup('Contract', [
    { field: 'contract_start_date', label: 'Start date', renderer: 'DateInput', is_required: true },
    {
      field: 'contract_length',
      label: 'Length in months',
      renderer: 'NumberInput',
      is_required: true,
      min: 1,
      max: MAX_MONTHS,
      default_value: 12,
      alternative_field: 'contract_end_date',
      reset_value_for: ['contract_end_date'],
    },
    {
      field: 'contract_end_date',
      label: 'End date',
      hint: 'Only in place of a length',
      renderer: 'DateInput',
      reset_value_for: ['contract_length'],
    },
    choice('payment_term_days', 'Payment term', 'payment_term', {
      allows_other: true,
      name_field: 'payment_term_name',
    }),
    choice('sla', 'SLA', 'sla', { default_value: '24/7', allows_other: true, name_field: 'sla_name' }),
  ]),
  {
    field: 'is_public_sector',
    label: 'Public sector',
    group: 'Customer',
    renderer: 'Checkbox',
    reset_value_for: ['framework_agreement'],
  },
];

/** The fields that pricing, documents and contracts read. An admin may reword and move them, but not remove them. */
export const BUILT_IN_FIELDS: readonly FormField[] = [...HEADER, ...SECURE_ACCESS, ...OVERRIDES];

/** The quote form until an admin publishes another. */
export const SHIPPED_QUOTE_FORM: FormDefinition = {
  fields: [
    ...HEADER,
    ...inGroup('Customer', [
      {
        field: 'framework_agreement',
        label: 'Framework agreement',
        renderer: 'TextInput',
        pattern: '^[A-Za-z0-9][A-Za-z0-9/-]{3,29}$',
        invalid_msg: 'Enter 4 to 30 letters, digits, dashes or slashes.',
      },
      { field: 'procurement_email', label: 'Procurement email', renderer: 'EmailInput' },
      {
        field: 'compliance_needs',
        label: 'Compliance needs',
        renderer: 'CheckBoxGroup',
        family: 'compliance',
        col_class_name: 'full',
      },
    ]),
    ...SECURE_ACCESS,
    ...inGroup('Options', [
      { field: 'has_evaluation', label: 'Follows an evaluation', renderer: 'Checkbox', col_class_name: 'full' },
      {
        field: 'evaluation_period',
        label: 'Evaluation',
        renderer: 'DateRange',
        field1: 'evaluation_start_date',
        field2: 'evaluation_end_date',
        col_class_name: 'wide',
      },
    ]),
    ...TAX_IDS,
    ...OVERRIDES,
  ],
  rules: [
    {
      name: 'Ask how secure access is priced',
      condition: 'includes_secure_access boolean true',
      effect: 'SHOW',
      target: 'secure_access',
    },
    {
      name: 'An ELA runs for three years',
      condition: 'quote_type string-equals "ELA" and contract_end_date is-undefined',
      effect: 'UPDATE_DEFAULT_VALUE',
      target: 'contract_length',
      value: 36,
    },
    {
      name: 'Explain contract years on longer contracts',
      condition: 'contract_length int-gt-than 12',
      effect: 'UPDATE_PROP',
      target: 'contract_start_date',
      props: { hint: 'Each contract year runs from this day' },
    },
    {
      name: "A true-up keeps its contract's currency",
      condition: 'deal_type string-equals "TU"',
      effect: 'READONLY',
      target: 'currency_code',
    },
    {
      name: 'Framework agreements are for the public sector',
      condition: 'is_public_sector boolean true',
      effect: 'EDITABLE',
      target: 'framework_agreement',
    },
    {
      name: 'Government standards are for the public sector',
      condition: 'is_public_sector boolean false',
      effect: 'FILTER_LOOKUP',
      target: 'compliance_needs',
      allowed: ['GDPR', 'HIPAA', 'PCI_DSS'],
    },
    {
      name: 'Ask for the dates of an evaluation',
      condition: 'has_evaluation boolean true',
      effect: 'SHOW',
      target: 'evaluation_period',
    },
  ],
};
