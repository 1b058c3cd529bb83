export default `
create table cpq_imports (
  id uuid primary key default gen_random_uuid(),
  source text not null,
  status text not null,
  version integer not null default 1,
  choices jsonb not null,
  unread text[],
  preview jsonb,
  digest text,
  is_outdated boolean not null default false,
  job_id bigint,
  created_by uuid not null references users,
  created_at timestamptz not null,
  applied_at timestamptz
);

create table cpq_import_files (
  import_id uuid references cpq_imports on delete cascade,
  name text,
  bytes bytea not null,
  primary key (import_id, name)
);

create table cpq_import_records (
  import_id uuid references cpq_imports on delete cascade,
  position integer,
  object text not null,
  name text not null,
  outcome text not null,
  reason text not null,
  primary key (import_id, position)
);

create table cpq_import_differences (
  import_id uuid references cpq_imports on delete cascade,
  position integer,
  difference jsonb not null,
  primary key (import_id, position)
);

create table cpq_imported_values (
  key text primary key,
  value jsonb not null
);
`;
