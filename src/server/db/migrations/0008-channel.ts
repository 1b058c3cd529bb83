export default `
create table global_accounts (
  id uuid primary key default gen_random_uuid(),
  name text not null unique,
  manager_id uuid references users
);

create table global_account_members (
  account_id text primary key references accounts,
  global_account_id uuid not null references global_accounts on delete cascade
);
`;
