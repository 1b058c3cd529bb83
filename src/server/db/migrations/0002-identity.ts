export default `
create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  name text not null,
  id_provider text not null default 'Local',
  password_hash text,
  partner_account_id text,
  is_disabled boolean not null default false,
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

create table sessions (
  token_hash text primary key,
  user_id uuid not null references users on delete cascade,
  impersonator_id uuid references users on delete cascade,
  created_at timestamptz not null,
  expires_at timestamptz not null
);
create index on sessions (user_id);
`;
