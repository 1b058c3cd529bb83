import type { ColumnType, Generated, Selectable } from 'kysely';
import type { ProviderFields } from '../../../../core/reference/identity/providers/provider-operations.ts';
import type { Grant } from '../../../../core/reference/identity/user-operations.ts';
import type { Json, JsonText, OptionalJson } from '../../../foundation/db/columns.ts';
import type { Profile } from '../scim/resources.ts';

export interface ProviderTables {
  /** No domain belongs to two of them. */
  sign_in_providers: ProviderFields & {
    id: Generated<string>;
    /** Sealed. */
    client_secret: string;
    /** Since the issuer or the client last changed. */
    last_sign_in_at: string | null;
    scim_token_hash: string | null;
    scim_used_at: string | null;
    version: Generated<number>;
  };
  provider_users: {
    provider_id: string;
    user_id: string;
    /** The provider's lasting id for the account, since an address can pass to someone else. */
    subject: string | null;
    /** As of the last sign-in, less those that SCIM has since taken the user out of. */
    claimed_groups: Generated<string[]>;
    /** The roles that the user holds only through this provider's groups. */
    given_roles: ColumnType<Grant[], undefined, JsonText<Grant[]>>;
    /** Set while SCIM manages the user. */
    scim_profile: OptionalJson<Profile>;
  };
  /** The groups that SCIM has sent. */
  provider_groups: { id: Generated<string>; provider_id: string; name: string; external_id: string | null };
  provider_group_members: { group_id: string; user_id: string };
  group_mappings: {
    id: Generated<string>;
    provider_id: string;
    group_name: string;
    roles: Json<Grant[]>;
    version: Generated<number>;
  };
}

export type Provider = Selectable<ProviderTables['sign_in_providers']>;
