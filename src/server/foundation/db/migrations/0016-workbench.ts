export default `
create table quote_edits (
  quote_id uuid not null references quotes on delete cascade,
  key uuid not null,
  version integer not null,
  at timestamptz not null,
  actor_name text not null,
  commands jsonb not null,
  grants jsonb not null,
  primary key (quote_id, key),
  unique (quote_id, version)
);
`;
