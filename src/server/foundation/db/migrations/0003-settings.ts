export default `
create table app_settings (name text primary key, value jsonb not null, version integer not null default 1);

create table contracting_entities (
  id text primary key,
  name text not null,
  address jsonb not null,
  time_zone text not null,
  registration text,
  logo_file_id uuid references files,
  is_active boolean not null default true,
  version integer not null default 1
);

create table payment_terms (
  days integer primary key,
  name text not null,
  is_active boolean not null default true,
  version integer not null default 1
);
insert into payment_terms (days, name) values
  (0, 'Due on receipt'), (15, 'Net 15'), (30, 'Net 30'), (45, 'Net 45'), (60, 'Net 60'), (90, 'Net 90');

create table slas (
  id text primary key,
  name text not null,
  is_active boolean not null default true,
  version integer not null default 1
);
insert into slas (id, name) values ('24/7', '24/7'), ('12/5', '12/5'), ('8/5', '8/5');

create table lookups (
  family text,
  value text,
  label text not null,
  position integer not null,
  is_active boolean not null default true,
  version integer not null default 1,
  primary key (family, value)
);
insert into lookups (family, value, label, position) values
  ('currency', 'USD', 'USD, US dollar', 1),
  ('currency', 'EUR', 'EUR, euro', 2),
  ('currency', 'GBP', 'GBP, pound sterling', 3),
  ('currency', 'JPY', 'JPY, yen', 4),
  ('compliance', 'GDPR', 'GDPR', 1),
  ('compliance', 'HIPAA', 'HIPAA', 2),
  ('compliance', 'PCI_DSS', 'PCI DSS', 3),
  ('compliance', 'FEDRAMP', 'FedRAMP', 4);

create table forms (name text primary key, definition jsonb not null, version integer not null);
`;
