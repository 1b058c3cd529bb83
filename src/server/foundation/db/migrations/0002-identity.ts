export default `
create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  name text not null,
  id_provider text not null default 'Local',
  password_hash text,
  partner_account_id text,
  is_disabled boolean not null default false,
  google_subject text,
  mfa_required boolean not null default false,
  passcode_secret text,
  offered_passcode_secret text,
  last_passcode_step integer not null default 0,
  recovery_code_hashes text[] not null default '{}',
  last_sign_in_at timestamptz,
  version integer not null default 1,
  created_at timestamptz not null
);

create table user_roles (
  user_id uuid not null references users on delete cascade,
  role text not null,
  assignment text check (assignment in ('REGION', 'ACCOUNT')),
  assignment_values text[] not null default '{}',
  unique nulls not distinct (user_id, role, assignment)
);
create index on user_roles (role);

create table delegations (
  id uuid primary key default gen_random_uuid(),
  delegator_id uuid not null references users,
  delegate_id uuid not null references users check (delegate_id <> delegator_id),
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  created_at timestamptz not null
);
create index on delegations (delegate_id, ends_on);
create index on delegations (delegator_id, ends_on);

create table sessions (
  token_hash text primary key,
  user_id uuid not null references users on delete cascade,
  impersonator_id uuid references users on delete cascade,
  access_version text,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index on sessions (user_id);

create table sign_in_tokens (
  token_hash text primary key,
  user_id uuid not null references users on delete cascade,
  purpose text not null,
  expires_at timestamptz not null
);
create index on sign_in_tokens (user_id);

create table api_tokens (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  name text not null,
  token_hash text not null unique,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  last_used_at timestamptz
);
create index on api_tokens (user_id);

create table throttles (
  key text primary key,
  failures integer not null,
  expires_at timestamptz not null
);
`;
