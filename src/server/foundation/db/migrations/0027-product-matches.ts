export default `
-- What customers' lists call our products. The key is the written text without its case, accents and extra spaces.
create table product_matches (
  id uuid primary key default gen_random_uuid(),
  key text not null unique,
  written text not null,
  sku text not null references products on delete cascade,
  version integer not null default 1,
  confirmed_by_name text not null,
  confirmed_at timestamptz not null
);
create index on product_matches (sku);
`;
