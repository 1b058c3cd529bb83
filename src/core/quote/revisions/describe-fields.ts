import { type Language, LANGUAGE_LABELS } from '../../foundation/languages/language.ts';
import { formatNumber, formatPercent } from '../../foundation/money/format.ts';
import { addressLines } from '../../foundation/text/addresses.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { choicesOf, type Form } from '../../reference/forms/definition.ts';
import { chosenValues, type FormValues, valueKeys } from '../../reference/forms/values.ts';
import { COPIED_FIELDS, DERIVED_FIELD_LABELS, type FieldKind } from '../../reference/opportunities/mapped-fields.ts';
import type { BillingFrequency } from '../../reference/pricing/model/types.ts';
import { type FieldValue, BILLING_LABELS } from '../../reference/quote-fields/fields.ts';
import type { FrozenField } from '../frozen.ts';

export interface FieldWords {
  field: string;
  label: string;
  inWords: (value: FieldValue | undefined) => string;
  /** Other fields that go with this one, such as the name beside an id. */
  companions: string[];
}

function plainWords(value: FieldValue | undefined): string {
  if (value == null) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value === 'object') return addressLines(value).join('\n');
  return typeof value === 'string' && isIsoDate(value) ? formatDate(value) : String(value);
}

const percentWords = (value: FieldValue | undefined): string => (typeof value === 'string' ? formatPercent(value) : '');

/** The CRM's amounts are in the opportunity's currency, which is a field of its own. */
const amountWords = (value: FieldValue | undefined): string => (value == null ? '' : formatNumber(plainWords(value)));

/** The partner programme knows a type by its name in capitals. */
const partnerTypeWords = (value: FieldValue | undefined): string =>
  plainWords(value).replace(/(?<=^.).*/, (rest) => rest.toLowerCase().replaceAll('_', ' '));

const WORDS_OF_KIND: Partial<Record<FieldKind, FieldWords['inWords']>> = { money: amountWords, percent: percentWords };

const COMPANIONS: Record<string, string[]> = {
  shipping_country_name: ['shipping_country_id'],
  reseller_name: ['partner_account_id'],
  distributor_name: ['opportunity_distributorx'],
  csm_name: ['csm_id'],
  cam_name: ['cam_id'],
  products_evaluated_list: ['products_evaluated__c'],
};

function ofForm(form: Form): FieldWords[] {
  return form.fields.flatMap((definition): FieldWords[] => {
    const { field, label, renderer, name_field, field1 = field, field2 = field } = definition;
    const companions = name_field ? [name_field] : [];
    const choiceWords = (value: FieldValue | undefined): string =>
      chosenValues(value)
        .map((chosen) => choicesOf(form, definition).find((choice) => choice.value === chosen)?.label ?? chosen)
        .join(', ');
    if (renderer === 'SecureAccess') return [];
    if (renderer === 'DateRange') {
      return [
        { field: field1, label: `${label}, from`, inWords: plainWords, companions },
        { field: field2, label: `${label}, to`, inWords: plainWords, companions },
      ];
    }
    return [
      {
        field,
        label,
        companions,
        inWords: definition.family ? choiceWords : renderer === 'PercentInput' ? percentWords : plainWords,
      },
    ];
  });
}

/** The line editor and the terms step set these themselves, whatever the form holds. */
const DEAL_TERMS: FieldWords[] = [
  {
    field: 'billing_frequency',
    label: 'Billing',
    inWords: (value) => (value ? BILLING_LABELS[value as BillingFrequency] : ''),
    companions: [],
  },
  {
    field: 'document_language',
    label: 'Language',
    inWords: (value) => (value ? LANGUAGE_LABELS[value as Language] : ''),
    companions: [],
  },
  { field: 'document_introduction', label: 'Introduction', inWords: plainWords, companions: [] },
  { field: 'free_months', label: 'Free months', inWords: plainWords, companions: [] },
  { field: 'promotion_code', label: 'Promotion code', inWords: plainWords, companions: [] },
];

/** How each header field that means something to a reader is named and shown: the form's first, then the CRM's. */
export function fieldWordsOf(form: Form): FieldWords[] {
  const inForm = ofForm(form);
  const copied = Object.entries(COPIED_FIELDS).filter(([, { kind }]) => kind !== 'id' && kind !== 'instant');
  const fromCrm = [
    ...copied.map(
      ([field, { label, kind }]) =>
        [field, label, field === 'partner_type' ? partnerTypeWords : WORDS_OF_KIND[kind]] as const,
    ),
    ...Object.entries(DERIVED_FIELD_LABELS).map(([field, label]) => [field, label, undefined] as const),
  ]
    .filter(
      ([field]) => !field.startsWith('opportunity_lastmodified') && inForm.every((words) => words.field !== field),
    )
    .map(([field, label, inWords = plainWords]) => ({ field, label, inWords, companions: COMPANIONS[field] ?? [] }));
  return [...inForm, ...DEAL_TERMS, ...fromCrm];
}

/** The form's fields that have a value, for a snapshot to keep when the form or its choices change. */
export function freezeFields(form: Form, values: FormValues): FrozenField[] {
  const staffOnly = new Set(form.fields.filter(({ is_staff_only }) => is_staff_only).flatMap(valueKeys));
  return ofForm(form)
    .map(({ field, label, inWords }) => ({
      field,
      label,
      text: inWords(values[field]),
      ...(staffOnly.has(field) && { is_staff_only: true }),
    }))
    .filter(({ text }) => text !== '');
}

/** The header fields that have a value. Frozen ones keep their words, and come last if today's form lacks them. */
export function describeFields(form: Form, values: FormValues, frozen: readonly FrozenField[] = []): FrozenField[] {
  const today = fieldWordsOf(form).map(({ field, label, inWords }) => ({ field, label, text: inWords(values[field]) }));
  const byField = new Map([...today, ...frozen].map((described) => [described.field, described]));
  return [...byField.values()].filter(({ text }) => text !== '');
}
