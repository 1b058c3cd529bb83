import type { AccessTable } from './callers.ts';

const CHANNEL_ADMINS = ['ops', 'dealdesk', 'admin'];

export default {
  'list-partner-tiers': CHANNEL_ADMINS,
  'save-partner-tier': CHANNEL_ADMINS,
  'delete-partner-tier': CHANNEL_ADMINS,
  'list-partner-exceptions': CHANNEL_ADMINS,
  'save-partner-exception': CHANNEL_ADMINS,
  'withdraw-partner-exception': CHANNEL_ADMINS,
  'find-channel-choices': CHANNEL_ADMINS,
  'list-global-accounts': CHANNEL_ADMINS,
  'save-global-account': CHANNEL_ADMINS,
  'delete-global-account': CHANNEL_ADMINS,
} satisfies AccessTable;
