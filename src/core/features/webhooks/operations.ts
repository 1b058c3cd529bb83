import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../foundation/api/operation.ts';
import { byId, idSchema, keysOf, nameSchema } from '../../foundation/api/schemas.ts';

export const WEBHOOK_EVENT_LABELS = {
  'quote.approved': 'Quote approved',
  'quote.accepted': 'Quote accepted',
  'quote.completed': 'Quote completed',
  'quote.acceptance_voided': 'Acceptance voided',
  'quote.booking_reversed': 'Booking reversed',
} as const;
export type WebhookEvent = keyof typeof WEBHOOK_EVENT_LABELS;

export const DELIVERY_LABELS = { ...WEBHOOK_EVENT_LABELS, ping: 'Test' } as const;
export const DELIVERY_STATUS_LABELS = { pending: 'Sending', delivered: 'Delivered', failed: 'Failed' } as const;
export const DELIVERIES_PER_PAGE = 50;

const webhookFieldsSchema = z.object({
  name: nameSchema,
  url: z.url({ protocol: /^https?$/, error: 'Enter an address that begins with https://.' }).max(2000),
  events: z.array(keysOf(WEBHOOK_EVENT_LABELS)).min(1, 'Choose at least one event.').max(20),
  is_enabled: z.boolean().default(true),
});
export type WebhookFields = z.infer<typeof webhookFieldsSchema>;

const webhookSchema = webhookFieldsSchema.extend({ id: idSchema, version: z.int(), failed_count: z.number() });
export type Webhook = z.infer<typeof webhookSchema>;

const attemptSchema = z.object({ at: z.string(), http_status: z.number().nullable(), error: z.string().nullable() });
export type Attempt = z.infer<typeof attemptSchema>;

const deliverySchema = z.object({
  id: idSchema,
  webhook_name: z.string(),
  type: keysOf(DELIVERY_LABELS),
  quote_number: z.string().nullable(),
  status: keysOf(DELIVERY_STATUS_LABELS),
  created_at: z.string(),
  attempts: z.array(attemptSchema),
});
export type Delivery = z.infer<typeof deliverySchema>;

const forItAdmins = { gateway: 'admin', permission: 'manage_settings' } as const;
const withSecret = z.object({ id: idSchema, secret: z.string() });

export const listWebhooks = defineOperation({
  ...forItAdmins,
  name: 'list-webhooks',
  summary: 'Every webhook, without its secret.',
  input: noInput,
  output: z.array(webhookSchema),
});

export const createWebhook = defineOperation({
  ...forItAdmins,
  name: 'create-webhook',
  summary: 'Adds a webhook. Its signing secret is returned only once.',
  input: webhookFieldsSchema,
  output: withSecret,
});

export const updateWebhook = defineOperation({
  ...forItAdmins,
  name: 'update-webhook',
  summary: 'Changes a webhook. Deliveries still under way go to its new address.',
  input: webhookFieldsSchema.extend({ id: idSchema, version: z.int32() }),
  output: noOutput,
});

export const rotateWebhookSecret = defineOperation({
  ...forItAdmins,
  name: 'rotate-webhook-secret',
  summary: "Replaces a webhook's signing secret, and returns the new one only once.",
  input: byId,
  output: withSecret,
});

export const deleteWebhook = defineOperation({
  ...forItAdmins,
  name: 'delete-webhook',
  summary: 'Deletes a webhook and its log.',
  input: byId,
  output: noOutput,
});

export const testWebhook = defineOperation({
  ...forItAdmins,
  name: 'test-webhook',
  summary: 'Sends a signed ping, once.',
  input: byId,
  output: noOutput,
});

export const listWebhookDeliveries = defineOperation({
  ...forItAdmins,
  name: 'list-webhook-deliveries',
  summary: 'A page of the delivery log, newest first.',
  input: z.object({ status: keysOf(DELIVERY_STATUS_LABELS).optional(), page: z.int().min(0).max(100_000).default(0) }),
  output: z.object({ deliveries: z.array(deliverySchema), has_more: z.boolean() }),
});

export const resendWebhookDelivery = defineOperation({
  ...forItAdmins,
  name: 'resend-webhook-delivery',
  summary: 'Sends a delivery again now, with the same id and body.',
  input: byId,
  output: noOutput,
});
