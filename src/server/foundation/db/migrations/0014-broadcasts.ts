export default `
create table broadcasts (
  id uuid primary key default gen_random_uuid(),
  title text not null,
  message text not null,
  is_urgent boolean not null,
  roles text[] not null,
  includes_partners boolean not null,
  starts_at timestamptz not null,
  ends_at timestamptz check (ends_at > starts_at),
  version integer not null default 1
);

create table broadcast_reads (
  broadcast_id uuid not null references broadcasts on delete cascade,
  user_id uuid not null references users on delete cascade,
  primary key (broadcast_id, user_id)
);
`;
