import * as z from 'zod';
import {
  addressSchema,
  currencySchema,
  dateSchema,
  keysOf,
  MAX_NAME_LENGTH,
  nameSchema,
  percentSchema,
} from '../../foundation/api/schemas.ts';
import { languageSchema } from '../../foundation/languages/language.ts';
import {
  BILLING_FREQUENCIES,
  type BillingFrequency,
  MAX_MONTHS,
  PRORATIONS,
  SALES_CHANNELS,
  type SalesChannel,
} from '../pricing/model/types.ts';

export const QUOTE_TYPE_LABELS = { STANDARD: 'Standard', ELA: 'ELA', LEGACY: 'Legacy' } as const;

export const DEAL_TYPE_LABELS = {
  NB: 'New Business',
  U: 'Upsell',
  R: 'Renewal',
  TU: 'True-up',
  S: 'Subscription',
  E: 'Existing Business',
  C: 'Cross-Sell',
} as const;
export type DealType = keyof typeof DEAL_TYPE_LABELS;

export const CHANNEL_LABELS: Record<SalesChannel, string> = { DIRECT: 'Direct', T1: 'One-tier', T2: 'Two-tier' };

export const BILLING_LABELS: Record<BillingFrequency, string> = {
  ANNUAL: 'Yearly',
  QUARTERLY: 'Quarterly',
  MONTHLY: 'Monthly',
  UPFRONT: 'Up front',
};

export const fieldValueSchema = z.union([
  z.string().max(4000),
  z.number(),
  z.boolean(),
  z.array(z.string().max(300)).max(200),
  addressSchema,
  z.null(),
]);
export type FieldValue = z.infer<typeof fieldValueSchema>;

export const fieldValuesSchema = z.record(z.string().max(100), fieldValueSchema);
export type FieldValues = z.infer<typeof fieldValuesSchema>;

const text = z.string().max(4000).nullish();
const address = addressSchema.nullish();

const knownFieldsSchema = z.object({
  quote_name: nameSchema,
  quote_type: keysOf(QUOTE_TYPE_LABELS),
  deal_type: keysOf(DEAL_TYPE_LABELS),
  sales_channel: z.enum(SALES_CHANNELS),
  currency_code: currencySchema,
  /** A draft raised from a contract may lack it, and is then asked for it before it is issued. */
  contracting_entity_id: z.string().min(1).max(100).nullish(),
  contract_start_date: dateSchema,
  /** A quote has this or an end date, never both. */
  contract_length: z.int().min(1).max(MAX_MONTHS).nullish(),
  contract_end_date: dateSchema.nullish(),
  discount_pct: percentSchema.nullish(),
  adjustment: z
    .string()
    .regex(/^(0(\.0+)?|-\d{1,15}(\.\d{1,4})?)$/, 'Enter zero or less.')
    .nullish(),
  free_months: z
    .int('Enter a whole number of months.')
    .min(0, 'Enter 0 to 12 months.')
    .max(12, 'Enter 0 to 12 months.')
    .nullish(),
  /** Annual when it is not set. */
  billing_frequency: z.enum(BILLING_FREQUENCIES).nullish(),
  promotion_code: z.string().trim().toUpperCase().max(40, 'Use at most 40 characters.').nullish(),

  // Each of these overrides the rate that policy gives.
  reseller_pct: percentSchema.nullish(),
  distributor_pct: percentSchema.nullish(),
  uplift_pct: percentSchema.nullish(),
  m_s_percentage: percentSchema.nullish(),
  proration: z.enum(PRORATIONS).nullish(),

  /** Follows the buyer's country when it is not set. */
  document_language: languageSchema.nullish(),
  /** The introduction that opens the documents, formatted like a clause. */
  document_introduction: text,

  payment_term_days: z.int().min(0).max(365).nullish(),
  payment_term_name: text,
  sla: text,
  sla_name: text,
  contracting_entity_name: text,
  end_customer_name: text,
  reseller_name: text,
  distributor_name: text,
  partner_type: text,
  shipping_country_id: text,
  shipping_country_name: text,
  opportunity_region: text,
  opportunity_is_registered_deal: z.boolean().nullish(),
  is_public_sector: z.boolean().nullish(),
  account_billing_address: address,
  account_shipping_address: address,
  partner_billing_address: address,
  partner_shipping_address: address,
  distributor_billing_address: address,
  distributor_shipping_address: address,
});

/** A quote's header: the fields that code relies on, beside those mapped from the CRM or defined by an admin. */
export const quoteFieldsSchema = knownFieldsSchema.catchall(fieldValueSchema.optional());
export type QuoteFields = z.infer<typeof quoteFieldsSchema>;

export function isBilledYearly({ billing_frequency }: QuoteFields): boolean {
  return (billing_frequency ?? 'ANNUAL') === 'ANNUAL';
}

export function nameOfCopy({ quote_name }: QuoteFields): string {
  return `Copy of ${quote_name}`.slice(0, MAX_NAME_LENGTH);
}
