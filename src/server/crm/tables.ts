import type { FieldValues } from '../../core/quotes/fields.ts';
import type { Json } from '../db/columns.ts';

export interface CrmTables {
  accounts: {
    id: string;
    name: string;
    kind: 'CUSTOMER' | 'RESELLER' | 'DISTRIBUTOR';
    region: string | null;
    country: string | null;
  };
  opportunities: {
    id: string;
    name: string;
    stage: string | null;
    close_date: string | null;
    region: string | null;
    account_id: string;
    partner_account_id: string | null;
    distributor_account_id: string | null;
    fields: Json<FieldValues>;
    sources: Json<Record<string, string>>;
    questions: Json<Record<string, string>>;
    synced_at: string;
  };
  opportunity_team: { opportunity_id: string; user_id: string };
}
