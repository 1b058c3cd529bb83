import { type AccessTable, IT_ADMINS } from './callers.ts';

export default {
  'list-webhooks': IT_ADMINS,
  'create-webhook': IT_ADMINS,
  'update-webhook': IT_ADMINS,
  'rotate-webhook-secret': IT_ADMINS,
  'delete-webhook': IT_ADMINS,
  'test-webhook': IT_ADMINS,
  'list-webhook-deliveries': IT_ADMINS,
  'resend-webhook-delivery': IT_ADMINS,
} satisfies AccessTable;
