export default `
-- An empty state means the whole country.
create table tax_rates (
  entity_id text not null references contracting_entities on update cascade on delete cascade,
  country text not null,
  state text not null,
  delivery_type text not null,
  buyers text not null,
  effective_from date not null,
  name text not null,
  rate_pct numeric not null check (rate_pct between 0 and 100),
  note text,
  version integer not null default 1,
  primary key (entity_id, country, state, delivery_type, buyers, effective_from)
);
`;
