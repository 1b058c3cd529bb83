import * as z from 'zod';
import { keysOf, percentSchema } from '../../foundation/api/schemas.ts';
import { PRORATIONS, type Proration } from '../pricing/model/types.ts';

export const PRORATION_LABELS: Record<Proration, string> = {
  MONTH_AND_DAY: 'Months and days',
  MONTH: 'Started months',
  DAY: 'Days',
  CALENDAR_MONTH: 'Calendar months',
};

export const PURCHASE_ORDER_RULE_LABELS = {
  OPTIONAL: 'Optional',
  NUMBER: 'Its number is required',
  FILE: 'Its number and its file are required',
} as const;
export const purchaseOrderRuleSchema = keysOf(PURCHASE_ORDER_RULE_LABELS);

const webAddress = z.url({ protocol: /^https?$/ });

export const appSettingsSchema = z.object({
  price_adjustment: z
    .string()
    .regex(/^-?(100(\.0{1,4})?|\d{1,2}(\.\d{1,4})?)$/, 'Enter a percentage from -100 to 100.')
    .default('0'),
  quote_document_link: z
    .string()
    .trim()
    .max(500)
    .refine((link) => link === '' || webAddress.safeParse(link).success, 'Enter an address that starts with https://.')
    .default(''),
  margin_calc_controlled_introduction: z.boolean().default(false),
  remove_ela_healthcare: z.boolean().default(false),
  partners_see_drafts: z.boolean().default(false),
  requires_business_case: z.boolean().default(false),
  requires_signature: z.boolean().default(false),
  purchase_order_rule: purchaseOrderRuleSchema.default('NUMBER'),
  cpq_renewals_trueups: z.enum(['enabled', 'disabled']).default('enabled'),
  support_pct: percentSchema.default('20'),
  yearly_uplift_pct: percentSchema.default('0'),
  renewal_uplift_pct: percentSchema.default('5'),
  proration: z.enum(PRORATIONS).default('MONTH_AND_DAY'),
  quote_validity_days: z.int().min(1, 'Enter 1 or more.').max(365, 'Enter at most 365.').default(30),
});
export type AppSettings = z.infer<typeof appSettingsSchema>;

export const appSettingEntrySchema = z.object({
  name: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]),
});
export type AppSettingEntry = z.infer<typeof appSettingEntrySchema>;

export function settingEntries(settings: AppSettings): AppSettingEntry[] {
  return Object.entries(settings).map(([name, value]) => ({ name, value }));
}

export function settingsFrom(entries: readonly { name: string; value: unknown }[]): AppSettings {
  return appSettingsSchema.parse(Object.fromEntries(entries.map(({ name, value }) => [name, value])));
}
