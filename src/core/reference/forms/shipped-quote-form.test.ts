import { expect, test } from 'vitest';
import type { Form, FormField, FormRule } from './definition.ts';
import { formProblems } from './form-problems.ts';
import { changesFrom } from './resolve-form.ts';
import { SHIPPED_QUOTE_FORM } from './shipped-quote-form.ts';
import { validateForm } from './validate-form.ts';

const choices = (...values: string[]) => values.map((value) => ({ value, label: `The ${value}`, is_active: true }));
const form: Form = {
  ...SHIPPED_QUOTE_FORM,
  lookups: {
    quote_type: choices('STANDARD', 'ELA'),
    deal_type: choices('NB', 'TU'),
    sales_channel: choices('DIRECT'),
    contracting_entity: choices('INC'),
    compliance: choices('GDPR', 'HIPAA', 'PCI_DSS'),
  },
};
const MAPPED = {
  quote_name: 'Deal',
  deal_type: 'NB',
  sales_channel: 'DIRECT',
  currency_code: 'CHF',
  contracting_entity_id: 'INC',
  contract_start_date: '2027-02-01',
  payment_term_days: 75,
};

test('a complete opportunity is valid at once', () => {
  expect(validateForm(form, MAPPED)).toMatchObject({
    isValid: true,
    requestPayload: {
      ...MAPPED,
      quote_type: 'STANDARD',
      contract_length: 12,
      contracting_entity_name: 'The INC',
      payment_term_name: 'Net 75',
      sla_name: '24/7',
    },
  });
});

test('what the CRM could not map is asked for, and never guessed', () => {
  const asked = [
    'deal_type',
    'sales_channel',
    'currency_code',
    'contracting_entity_id',
    'contract_start_date',
    'payment_term_days',
  ];
  expect(Object.keys(validateForm(form, { quote_name: 'Deal' }).errors)).toEqual(asked);
});

test('an ELA starts at three years, and a length that was chosen stays', () => {
  const standard = { ...MAPPED, quote_type: 'STANDARD', contract_length: 24 };
  expect(changesFrom(form, standard, { quote_type: 'ELA' }).contract_length).toBe(36);
  expect(changesFrom(form, standard, { quote_type: 'ELA' }, ['contract_length'])).not.toHaveProperty('contract_length');
});

test('an end date stands in for the length, and each clears the other', () => {
  const coterm = { ...MAPPED, quote_type: 'ELA', contract_end_date: '2027-10-31' };
  const { isValid, requestPayload } = validateForm(form, coterm);
  expect([isValid, requestPayload.contract_length]).toEqual([true, undefined]);
  expect(changesFrom(form, coterm, { contract_length: 24 })).toMatchObject({
    contract_length: 24,
    contract_end_date: null,
  });
  expect(changesFrom(form, { ...MAPPED, contract_length: 12 }, { contract_end_date: '2027-10-31' })).toMatchObject({
    contract_length: null,
  });
});

test('secure access is checked once it is switched on or has a pricing model, and is cleared with its checkbox', () => {
  const devices = { ...MAPPED, pricing_model: 'Device Based', number_of_local_access_points_s_1: 49 };
  expect(validateForm(form, { ...MAPPED, includes_secure_access: true }).errors).toEqual({
    pricing_model: 'Please select Pricing Model',
  });
  expect(Object.values(validateForm(form, devices).errors)).toEqual(['Minimum 50 allowed per configuration.']);
  expect(changesFrom(form, devices, { includes_secure_access: false })).toMatchObject({
    includes_secure_access: false,
    pricing_model: null,
    number_of_local_access_points_s_1: null,
  });
});

test('it can be published as it is', () => {
  expect(formProblems(form)).toEqual([]);
});

test.each<[Partial<FormField>, string]>([
  [{ field: 'quote_name' }, 'already stored as quote_name'],
  [{ field: 'evaluation_end_date' }, 'already stored as evaluation_end_date'],
  [{ field: 'discount_pct' }, 'discount_pct is reserved'],
  [{ field: 'margin_pct' }, 'margin_pct is reserved'],
  [{ pattern: '(' }, 'Enter a regular expression'],
  [{ min: 2, max: 1 }, 'below the minimum'],
  [{ renderer: 'Select', family: 'constructor' }, 'Choose a family'],
  [{ renderer: 'DateRange' }, 'needs two names'],
  [{ renderer: 'NumberInput', max: 1, default_value: 2 }, 'less than or equal to 1'],
  [{ reset_value_for: ['gone'] }, 'no other field gone'],
])('the field %j is refused', (field, problem) => {
  const added: FormField = { field: 'added', label: 'Added', group: 'Quote', renderer: 'TextInput', ...field };
  expect(formProblems({ ...form, fields: [...form.fields, added] }).join()).toContain(problem);
});

test.each<[Partial<FormRule>, string]>([
  [{ condition: 'quote_typ string-equals ELA' }, 'no field "quote_typ"'],
  [{ condition: 'quote_type string-equals ELB' }, 'no choice "ELB"'],
  [{ target: 'gone' }, 'There is no field gone.'],
  [{ target: 'quote_name' }, 'cannot be hidden'],
  [{ effect: 'FILTER_LOOKUP' }, 'no choices to limit'],
  [{ effect: 'UPDATE_DEFAULT_VALUE', target: 'contract_length', value: 61 }, 'between 1 and 60'],
  [
    { condition: 'evaluation_end_date is-defined', target: 'has_evaluation' },
    'cycle: Follows an evaluation → Evaluation → Follows an evaluation.',
  ],
  [{ condition: 'procurement_email is-defined' }, 'cycle: Procurement email → Procurement email.'],
])('the rule %j is refused', (rule, problem) => {
  const added: FormRule = { name: 'Added', condition: '', effect: 'SHOW', target: 'procurement_email', ...rule };
  expect(formProblems({ ...form, rules: [...form.rules, added] }).join()).toContain(problem);
});

test('a built-in field cannot be removed', () => {
  expect(formProblems({ ...form, fields: form.fields.slice(1) })).toEqual([
    'Quote name is built in, and cannot be removed.',
  ]);
});
