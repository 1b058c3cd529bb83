import type { Generated } from 'kysely';
import type { Role, RoleEntry } from '../../../core/reference/identity/roles.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';

export interface IdentityTables {
  users: {
    id: Generated<string>;
    email: string;
    name: string;
    id_provider: Generated<Actor['id_provider']>;
    password_hash: string | null;
    partner_account_id: string | null;
    is_disabled: Generated<boolean>;
    /** Google's lasting id for the account, since an address can pass to someone else. */
    google_subject: string | null;
    mfa_required: Generated<boolean>;
    /** Sealed, as is the one on offer during enrolment. */
    passcode_secret: string | null;
    offered_passcode_secret: string | null;
    last_passcode_step: Generated<number>;
    recovery_code_hashes: Generated<string[]>;
    last_sign_in_at: string | null;
    version: Generated<number>;
    created_at: string;
  };
  user_roles: { user_id: string; role: Role; assignment: RoleEntry['assignment']; assignment_values: string[] };
  delegations: {
    id: Generated<string>;
    delegator_id: string;
    delegate_id: string;
    starts_on: string;
    ends_on: string;
    /** When it was cut short, because one of the two could no longer take part. */
    ended_at: string | null;
    created_at: string;
  };
  sessions: {
    token_hash: string;
    user_id: string;
    impersonator_id: string | null;
    access_version: string | null;
    created_at: string;
    expires_at: string;
  };
  sign_in_tokens: { token_hash: string; user_id: string; purpose: 'challenge' | 'password'; expires_at: string };
  api_tokens: {
    id: Generated<string>;
    user_id: string;
    name: string;
    token_hash: string;
    created_at: string;
    expires_at: string;
    last_used_at: string | null;
  };
  throttles: { key: string; failures: number; expires_at: string };
}
