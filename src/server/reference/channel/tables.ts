import type { Generated } from 'kysely';

export interface ChannelTables {
  partner_tiers: {
    partner_type: string;
    name: string;
    reseller_pct: string;
    distributor_pct: string;
    registered_reseller_pct: string;
    registered_distributor_pct: string;
    version: Generated<number>;
  };
  partner_exceptions: {
    id: Generated<string>;
    name: string;
    partner_account_id: string;
    family: string | null;
    sku: string | null;
    discount_pct: string;
    starts_on: string;
    ends_on: string;
    reason: string;
    is_withdrawn: Generated<boolean>;
    version: Generated<number>;
  };
  global_accounts: {
    id: Generated<string>;
    name: string;
    manager_id: string | null;
    agreement_name: string | null;
    discount_pct: string | null;
    payment_term_days: number | null;
    terms: string | null;
    version: Generated<number>;
  };
  global_account_members: { account_id: string; global_account_id: string };
}
