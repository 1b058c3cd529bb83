import type { Generated } from 'kysely';

export interface ChannelTables {
  global_accounts: { id: Generated<string>; name: string; manager_id: string | null };
  global_account_members: { account_id: string; global_account_id: string };
}
