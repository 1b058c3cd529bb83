export default `
create table partner_tiers (
  partner_type text primary key,
  name text not null,
  reseller_pct numeric not null,
  distributor_pct numeric not null,
  registered_reseller_pct numeric not null,
  registered_distributor_pct numeric not null,
  version integer not null default 1
);

create table partner_exceptions (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  partner_account_id text not null references accounts,
  family text,
  sku text references products,
  discount_pct numeric not null,
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  reason text not null,
  is_withdrawn boolean not null default false,
  version integer not null default 1,
  check (family is null or sku is null)
);
create index on partner_exceptions (partner_account_id, ends_on);

create table global_accounts (
  id uuid primary key default gen_random_uuid(),
  name text not null unique,
  manager_id uuid references users,
  agreement_name text,
  discount_pct numeric,
  payment_term_days integer,
  terms text,
  version integer not null default 1
);

create table global_account_members (
  account_id text primary key references accounts,
  global_account_id uuid not null references global_accounts on delete cascade
);
`;
