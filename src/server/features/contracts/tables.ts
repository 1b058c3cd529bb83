import type { Generated } from 'kysely';
import type { ContractLine, Entitlement, Purpose } from '../../../core/features/contracts/contract.ts';
import type { LegacyLine } from '../../../core/features/contracts/legacy.ts';
import type { Usage } from '../../../core/features/contracts/true-up.ts';
import type { Calendar } from '../../../core/reference/pricing/model/types.ts';
import type { Json, OptionalJson } from '../../foundation/db/columns.ts';

export interface ContractsTables {
  contracts: {
    id: Generated<string>;
    number: string;
    account_id: string;
    partner_account_id: string | null;
    distributor_account_id: string | null;
    quote_id: string | null;
    owner_id: string;
    currency_code: string;
    usd_rate: string;
    start_date: string;
    end_date: string;
    agreed_end_date: string | null;
    uplift_cap_pct: string | null;
    non_renewal_reason: string | null;
    recurring_net: Generated<string>;
    open_net: string | null;
    retained_net: string | null;
    version: Generated<number>;
    created_at: string;
  };
  contract_lines: {
    id: string;
    position: Generated<number>;
    contract_id: string;
    quote_id: string | null;
    origin: ContractLine['origin'];
    sku: string;
    calendar: Calendar | null;
    parent_id: string | null;
    bundle_id: string | null;
    option_path: string[] | null;
    bundle_discount_pct: string | null;
    renews_line_id: string | null;
    credits_line_id: string | null;
    discount_pct: string;
    reseller_pct: string | null;
    distributor_pct: string | null;
    entitlements: Json<Entitlement[]>;
    recurring_net: string;
  };
  contract_quotes: {
    contract_id: string;
    quote_id: string;
    purpose: Purpose;
    usage: OptionalJson<Usage>;
    last_position: number;
  };
  contract_renewals: {
    contract_id: string;
    quote_id: string;
    successor_id: string;
    is_remainder: boolean;
    last_position: number;
    retained_net: string;
  };
  reversed_contracts: {
    id: string;
    quote_id: string;
    number: string;
    owner_id: string;
    uplift_cap_pct: string | null;
    non_renewal_reason: string | null;
  };
  renewal_reminders: { contract_id: string; days: number; sent_at: string };
  legacy_quotes: { quote_id: string; legacy_number: string; issued_on: string; lines: Json<LegacyLine[]> };
}
