import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, dateSchema, idSchema, nameSchema, percentSchema } from '../../foundation/api/schemas.ts';
import { conditionFieldSchema, conditionGroupSchema } from '../conditions/tree.ts';

const codeSchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9-]{3,40}$/, 'Use 3 to 40 letters, digits and hyphens.');

const promotionFieldsSchema = z.object({
  name: nameSchema,
  discount_pct: percentSchema,
  /** Both days are included, in the time zone of the quote's contracting entity. */
  starts_on: dateSchema,
  ends_on: dateSchema,
  /** Without a code, it applies automatically. */
  code: codeSchema.nullable().default(null),
  condition: conditionGroupSchema,
});
export type PromotionFields = z.infer<typeof promotionFieldsSchema>;

const promotionSchema = promotionFieldsSchema.extend({
  id: idSchema,
  version: z.int(),
  status: z.enum(['Scheduled', 'Active', 'Expired']),
});
export type Promotion = z.infer<typeof promotionSchema>;

export const listPromotions = defineOperation({
  name: 'list-promotions',
  summary: 'Every promotion, latest end first, with the fields that their conditions can test.',
  gateway: 'admin',
  permission: 'manage_promotions',
  input: noInput,
  output: z.object({ promotions: z.array(promotionSchema), fields: z.array(conditionFieldSchema) }),
});

export const createPromotion = defineOperation({
  name: 'create-promotion',
  summary: 'Adds a dated discount that needs no approval.',
  gateway: 'admin',
  permission: 'manage_promotions',
  input: promotionFieldsSchema,
  output: byId,
});

export const updatePromotion = defineOperation({
  name: 'update-promotion',
  summary: 'Changes a promotion. Drafts that have it offer to reprice, and issued quotes keep their prices.',
  gateway: 'admin',
  permission: 'manage_promotions',
  input: promotionFieldsSchema.extend({ id: idSchema, version: z.int32() }),
  output: noOutput,
});

export const deletePromotion = defineOperation({
  name: 'delete-promotion',
  summary: 'Deletes a promotion. Issued quotes and the report of its cost keep it.',
  gateway: 'admin',
  permission: 'manage_promotions',
  input: byId,
  output: noOutput,
});
