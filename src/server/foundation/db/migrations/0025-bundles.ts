export default `
create table bundle_versions (
  sku text not null references products,
  number integer not null,
  definition jsonb not null,
  option_skus text[] not null,
  published_at timestamptz not null,
  published_by_name text not null,
  primary key (sku, number)
);

create table bundles (
  sku text primary key references products,
  draft jsonb,
  published_number integer,
  version integer not null default 1,
  foreign key (sku, published_number) references bundle_versions
);

alter table products add column sold_as text not null default 'ANY' check (sold_as in ('ANY', 'IN_BUNDLE', 'SPARE'));

alter table contract_lines add column bundle_id uuid, add column bundle_discount_pct numeric;

alter table quote_lines
  add column bundle_number integer,
  add column bundle_id uuid,
  add column option_id text,
  add column option_quantity integer,
  add column is_fixed_quantity boolean,
  add column bundle_discount_pct numeric;
create index on quote_lines (sku) where bundle_number is not null;
create index on quote_lines (quote_id, bundle_id) where bundle_id is not null;
`;
