import type { Generated } from 'kysely';
import type { LaunchRefusal } from '../../../core/features/crm/launch-refusals.ts';
import type { Mapping } from '../../../core/features/crm/mapping.ts';
import type { AccountKind } from '../../../core/features/crm/operations.ts';
import type { SyncStatus } from '../../../core/features/crm/sync-status.ts';
import type { ChannelTerms } from '../../../core/reference/opportunities/opportunity.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import { type DefaultedJson, type Json } from '../../foundation/db/columns.ts';

export type Milestone = 'accepted' | 'booked';

export interface CrmTables {
  accounts: { id: string; name: string; kind: AccountKind; region: string | null; country: string | null };
  opportunities: {
    id: string;
    name: string;
    stage: string | null;
    close_date: string | null;
    region: string | null;
    chosen_region: string | null;
    account_id: string;
    partner_account_id: string | null;
    distributor_account_id: string | null;
    fields: Json<FieldValues>;
    sources: Json<Record<string, string>>;
    questions: Json<Record<string, string>>;
    channel_terms: DefaultedJson<Record<string, ChannelTerms>>;
    /** The CRM's ids of the owner, first, and the team. `opportunity_team` holds those who are linked to a user. */
    crm_team: Generated<string[]>;
    /** The id that it had until the CRM created it. */
    provisional_id: string | null;
    synced_at: string;
  };
  opportunity_team: { opportunity_id: string; user_id: string };
  crm_users: {
    id: string;
    name: string;
    email: string | null;
    user_id: string | null;
    /** False once an admin has unlinked them. */
    may_link_by_email: Generated<boolean>;
    last_launch_at: string | null;
  };
  crm_org: { is_only_row: Generated<boolean>; currency: string };
  crm_due_stages: { opportunity_id: string; milestone: Milestone };
  crm_mapping: { is_only_row: Generated<boolean>; version: number; mapping: Json<Mapping> };
  crm_syncs: {
    id: Generated<number>;
    opportunity_id: string;
    quote_id: string | null;
    cause: string;
    status: Generated<SyncStatus>;
    /** The hand-entered line items that the user agreed to replace. */
    replaced_line_ids: Generated<string[]>;
    attempts: Generated<number>;
    message: string | null;
    requested_by: string | null;
    requested_at: string;
    finished_at: string | null;
  };
  /** One row for each reason and Salesforce user, so that repeated launches cannot fill the table. */
  crm_launch_refusals: {
    reason: LaunchRefusal;
    /** Empty when the request did not prove who sent it. */
    crm_user_id: string;
    crm_user_name: string | null;
    detail: string | null;
    times: number;
    last_at: string;
  };
  crm_api_usage: { day: string; calls: number; org_used: number | null; org_limit: number | null };
}
