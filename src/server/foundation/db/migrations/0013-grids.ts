export default `
create table saved_views (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  module text not null,
  name text not null,
  query text not null,
  unique (user_id, module, name)
);
`;
