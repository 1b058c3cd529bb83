export default `
create table exchange_rates (
  currency_code text,
  effective_from date,
  usd_per_unit numeric not null check (usd_per_unit > 0),
  version integer not null default 1,
  primary key (currency_code, effective_from)
);

create table unit_costs (
  sku text references products,
  effective_from date,
  unit_cost numeric not null check (unit_cost >= 0),
  version integer not null default 1,
  primary key (sku, effective_from)
);

create table hardware_costs (
  sku text references products,
  effective_from date,
  unit_cost numeric not null check (unit_cost >= 0),
  version integer not null default 1,
  primary key (sku, effective_from)
);

create table support_costs (
  sku text references products,
  effective_from date,
  yearly_cases numeric not null check (yearly_cases >= 0),
  counted_per text not null,
  cost_per_case numeric not null check (cost_per_case >= 0),
  version integer not null default 1,
  primary key (sku, effective_from)
);

create table hardware_markups (
  family text,
  effective_from date,
  markup_pct numeric not null check (markup_pct >= 0),
  version integer not null default 1,
  primary key (family, effective_from)
);

create table depreciation_shares (
  months integer primary key,
  share_pct numeric not null check (share_pct between 0 and 100),
  version integer not null default 1
);

create table cost_overrides (
  quote_id uuid references quotes on delete cascade,
  sku text references products,
  unit_cost numeric not null check (unit_cost >= 0),
  reason text not null,
  set_by_name text not null,
  set_at timestamptz not null,
  version integer not null default 1,
  primary key (quote_id, sku)
);
`;
