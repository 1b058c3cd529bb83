export default `
create table accounts (
  id text primary key,
  name text not null,
  kind text not null check (kind in ('CUSTOMER', 'RESELLER', 'DISTRIBUTOR')),
  region text,
  country text
);

create table opportunities (
  id text primary key,
  name text not null,
  stage text,
  close_date date,
  region text,
  account_id text not null references accounts,
  partner_account_id text references accounts,
  distributor_account_id text references accounts,
  fields jsonb not null,
  sources jsonb not null,
  questions jsonb not null,
  synced_at timestamptz not null
);
create index on opportunities (account_id);

-- The opportunity's owner is a member too.
create table opportunity_team (
  opportunity_id text not null references opportunities on delete cascade,
  user_id uuid not null references users on delete cascade,
  primary key (user_id, opportunity_id)
);
create index on opportunity_team (opportunity_id);
`;
