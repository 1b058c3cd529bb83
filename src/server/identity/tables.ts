import type { Generated } from 'kysely';
import type { Role, RoleEntry } from '../../core/identity/roles.ts';
import type { Actor } from '../../core/identity/user.ts';

export interface IdentityTables {
  users: {
    id: Generated<string>;
    email: string;
    name: string;
    id_provider: Generated<Actor['id_provider']>;
    password_hash: string | null;
    partner_account_id: string | null;
    is_disabled: Generated<boolean>;
    created_at: string;
  };
  user_roles: { user_id: string; role: Role; assignment: RoleEntry['assignment']; assignment_values: string[] };
  delegations: {
    id: Generated<string>;
    delegator_id: string;
    delegate_id: string;
    starts_on: string;
    ends_on: string;
    created_at: string;
  };
  sessions: {
    token_hash: string;
    user_id: string;
    impersonator_id: string | null;
    created_at: string;
    expires_at: string;
  };
}
