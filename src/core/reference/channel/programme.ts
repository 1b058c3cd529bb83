import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import {
  byId,
  dateSchema,
  idSchema,
  nameSchema,
  optionSchema,
  percentSchema,
  reasonSchema,
} from '../../foundation/api/schemas.ts';

const admin = { gateway: 'admin', permission: 'manage_channel' } as const;

const partnerTierSchema = z.object({
  /** As the CRM spells it on the partner's account, in capitals. */
  partner_type: nameSchema.toUpperCase(),
  name: nameSchema,
  reseller_pct: percentSchema,
  distributor_pct: percentSchema,
  registered_reseller_pct: percentSchema,
  registered_distributor_pct: percentSchema,
  version: z.int(),
});
export type PartnerTier = z.infer<typeof partnerTierSchema>;

const exceptionDraftSchema = z.object({
  name: nameSchema,
  partner_account_id: z.string().min(1, 'Please choose a partner.').max(100),
  family: z.string().min(1, 'Please choose a family.').max(200).nullable(),
  sku: z.string().min(1, 'Please choose a SKU.').max(100).nullable(),
  discount_pct: percentSchema,
  starts_on: dateSchema,
  ends_on: dateSchema,
  reason: reasonSchema,
});
export type ExceptionDraft = z.infer<typeof exceptionDraftSchema>;

const partnerExceptionSchema = exceptionDraftSchema.extend({
  id: z.string(),
  partner_name: z.string(),
  status: z.enum(['Scheduled', 'Active', 'Expired', 'Withdrawn']),
  version: z.int(),
});
export type PartnerException = z.infer<typeof partnerExceptionSchema>;

export function scopeOf({ family, sku }: Pick<ExceptionDraft, 'family' | 'sku'>): string {
  return sku ? `SKU ${sku}` : family ? `Family ${family}` : 'All products';
}

export const listPartnerTiers = defineOperation({
  ...admin,
  name: 'list-partner-tiers',
  summary: "The partner programme's discounts",
  input: noInput,
  output: z.array(partnerTierSchema),
});

export const savePartnerTier = defineOperation({
  ...admin,
  name: 'save-partner-tier',
  summary: "Add a partner type, or with a version, change one's discounts",
  input: partnerTierSchema.partial({ version: true }),
  output: noOutput,
});

export const deletePartnerTier = defineOperation({
  ...admin,
  name: 'delete-partner-tier',
  summary: 'Take a partner type out of the programme',
  input: partnerTierSchema.pick({ partner_type: true, version: true }),
  output: noOutput,
});

export const listPartnerExceptions = defineOperation({
  ...admin,
  name: 'list-partner-exceptions',
  summary: 'Every partner exception, past ones too',
  input: noInput,
  output: z.array(partnerExceptionSchema),
});

export const savePartnerException = defineOperation({
  ...admin,
  name: 'save-partner-exception',
  summary: 'Grant a partner a dated discount, or with an id and version, change one',
  input: exceptionDraftSchema.extend({ id: idSchema.optional(), version: z.int().optional() }),
  output: byId,
});

export const withdrawPartnerException = defineOperation({
  ...admin,
  name: 'withdraw-partner-exception',
  summary: 'End an exception at once',
  input: byId.extend({ version: z.int(), reason: reasonSchema }),
  output: noOutput,
});

export const findChannelChoices = defineOperation({
  ...admin,
  name: 'find-channel-choices',
  summary: 'Search what an exception or a global account can name',
  input: z.object({ kind: z.enum(['partner', 'customer', 'manager', 'family', 'sku']), text: z.string().max(200) }),
  output: z.array(optionSchema),
});
