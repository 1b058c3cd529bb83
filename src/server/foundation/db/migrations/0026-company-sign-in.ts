export default `
create table sign_in_providers (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  issuer text not null,
  client_id text not null,
  client_secret text not null,
  scopes text not null,
  groups_claim text not null,
  domains text[] not null,
  is_enabled boolean not null,
  is_required boolean not null,
  creates_users boolean not null,
  admits_root_admins boolean not null,
  last_sign_in_at timestamptz,
  scim_token_hash text unique,
  scim_used_at timestamptz,
  version integer not null default 1
);

create table provider_users (
  provider_id uuid not null references sign_in_providers on delete cascade,
  user_id uuid not null references users on delete cascade,
  subject text,
  claimed_groups text[] not null default '{}',
  given_roles jsonb not null default '[]',
  scim_profile jsonb,
  primary key (provider_id, user_id),
  unique (provider_id, subject)
);
create index on provider_users (user_id);
create unique index on provider_users (provider_id, lower(scim_profile ->> 'userName'));
create index on provider_users (provider_id, (scim_profile ->> 'externalId'));

create table provider_groups (
  id uuid primary key default gen_random_uuid(),
  provider_id uuid not null references sign_in_providers on delete cascade,
  name text not null,
  external_id text
);
create unique index on provider_groups (provider_id, lower(name));

create table provider_group_members (
  group_id uuid not null references provider_groups on delete cascade,
  user_id uuid not null references users on delete cascade,
  primary key (group_id, user_id)
);
create index on provider_group_members (user_id);

create table group_mappings (
  id uuid primary key default gen_random_uuid(),
  provider_id uuid not null references sign_in_providers on delete cascade,
  group_name text not null,
  roles jsonb not null,
  version integer not null default 1
);
create unique index on group_mappings (provider_id, lower(group_name));
`;
