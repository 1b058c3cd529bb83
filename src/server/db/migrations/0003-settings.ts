export default `
create table app_settings (name text primary key, value jsonb not null);

create table contracting_entities (
  id text primary key,
  name text not null,
  address jsonb not null,
  time_zone text not null,
  registration text,
  logo_file_id uuid references files,
  is_active boolean not null default true
);
`;
