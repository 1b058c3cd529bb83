import * as z from 'zod';
import { formatDate } from '../../foundation/time/format.ts';
import type { QuoteFields } from '../quote-fields/fields.ts';
import { termOf } from '../quote-fields/term.ts';
import { MAX_WORDING } from './clause.ts';
import { escapeWording } from './wording.ts';

/** None is a price or a rate, since one clause is printed for every party. */
export const MERGE_FIELDS = {
  entity_name: { label: 'Our contracting entity', sample: 'Vendor Ltd' },
  customer_name: { label: 'End customer', sample: 'Sample Customer plc' },
  reseller_name: { label: 'Reseller', sample: 'Sample Reseller GmbH' },
  buyer_name: { label: 'Party that we invoice', sample: 'Sample Distributor B.V.' },
  country: { label: 'Shipping country', sample: 'Germany' },
  currency_code: { label: 'Currency', sample: 'EUR' },
  payment_term_days: { label: 'Days to pay', sample: '30' },
  billing_period: { label: 'Billing period', sample: 'quarterly' },
  contract_start_date: { label: 'Start date', sample: '01-Apr-2030' },
  contract_end_date: { label: 'End date', sample: '31-Mar-2033' },
  sla_name: { label: 'Service level', sample: '24/7' },
  agreement_name: { label: 'Agreement', sample: 'Master Agreement' },
} as const;
export type MergeValues = Record<keyof typeof MERGE_FIELDS, string>;

export const SAMPLE_MERGE_VALUES = Object.fromEntries(
  Object.entries(MERGE_FIELDS).map(([name, { sample }]) => [name, sample]),
) as MergeValues;

/** Each completes "invoiced … in advance". */
const BILLING_PERIODS = { ANNUAL: 'yearly', QUARTERLY: 'quarterly', MONTHLY: 'monthly', UPFRONT: 'for the whole term' };

const MERGE_FIELD = /\{\{([^{}]*)\}\}/g;

export const wordingSchema = z
  .string()
  .trim()
  .min(1, 'Please enter the wording.')
  .max(MAX_WORDING, 'Use at most 20,000 characters.')
  .superRefine((wording, context) => {
    const unknown = [...wording.matchAll(MERGE_FIELD)].find(
      ([, name = '']) => !Object.hasOwn(MERGE_FIELDS, name.trim()),
    );
    if (unknown) context.addIssue(`There is no merge field ${unknown[0]}.`);
    else if (/\{\{|\}\}/.test(wording.replace(MERGE_FIELD, ''))) {
      context.addIssue('A merge field needs two braces on each side, as in {{customer_name}}.');
    }
  });

/** The merge fields of a wording that its translation leaves out, as they are typed. */
export function missingMergeFields(wording: string, translated: string): string[] {
  const fieldsOf = (text: string): string[] =>
    [...text.matchAll(MERGE_FIELD)].map(([, name = '']) => `{{${name.trim()}}}`);
  const kept = fieldsOf(translated);
  return [...new Set(fieldsOf(wording))].filter((field) => !kept.includes(field));
}

const UNSTATED_DAYS = 'the agreed number of';

export function withoutPaymentTerm(values: MergeValues): MergeValues {
  return { ...values, payment_term_days: UNSTATED_DAYS };
}

/** The values of the merge fields. A missing value is replaced by words that keep the sentence readable. */
export function mergeValuesOf(fields: QuoteFields, entityName: string, accountName: string): MergeValues {
  const customer = fields.end_customer_name || accountName;
  const reseller = fields.reseller_name || 'the reseller';
  const buyers = { DIRECT: customer, T1: reseller, T2: fields.distributor_name || 'the distributor' };
  return {
    entity_name: entityName,
    customer_name: customer,
    reseller_name: reseller,
    buyer_name: buyers[fields.sales_channel],
    country: fields.shipping_country_name || 'the country of delivery',
    currency_code: fields.currency_code,
    payment_term_days: String(fields.payment_term_days ?? UNSTATED_DAYS),
    billing_period: BILLING_PERIODS[fields.billing_frequency ?? 'ANNUAL'],
    contract_start_date: formatDate(fields.contract_start_date),
    contract_end_date: formatDate(termOf(fields).end),
    sla_name: fields.sla_name || 'agreed',
    agreement_name: (typeof fields.agreement_name === 'string' && fields.agreement_name) || 'standard agreement',
  };
}

export function fillMergeFields(wording: string, values: Readonly<Record<string, string>>): string {
  return wording.replace(MERGE_FIELD, (field, name: string) =>
    Object.hasOwn(values, name.trim()) ? escapeWording(values[name.trim()] ?? '') : field,
  );
}
