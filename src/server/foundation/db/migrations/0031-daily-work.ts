export default `
-- The figures of the present revision, if it has been issued, kept here so that the grid can sort on an index.
alter table quotes add issued_discount_pct numeric, add issued_annual_value numeric, add issued_margin_pct numeric;

-- What the ERP last reported about an accepted quote.
alter table quotes add erp_order_number text, add erp_rejection text;

-- Lists order amounts in USD. This is the revision's frozen rate or, for a draft, the rate when it was last saved.
alter table quotes add sorting_rate numeric not null default 1;
create function set_sorting_rate() returns trigger language plpgsql as $$ begin
  new.sorting_rate := coalesce(
    (select usd_rate from quote_revisions where quote_id = new.id and revision = new.revision),
    (select usd_per_unit from exchange_rates
      where currency_code = new.fields ->> 'currency_code' and effective_from <= new.updated_at
      order by effective_from desc limit 1),
    1);
  return new;
end $$;
-- A restored quote brings its own rate.
create trigger first_rate before insert on quotes
  for each row when (new.sorting_rate = 1) execute function set_sorting_rate();
create trigger next_rate before update of net, revision, sorting_rate on quotes
  for each row execute function set_sorting_rate();
update quotes set sorting_rate = default where currency_code <> 'USD';

update quotes set issued_discount_pct = issued.discretionary_pct, issued_margin_pct = issued.margin_pct,
  issued_annual_value = annual + coalesce(round(adjustment * annual / nullif(issued.net - adjustment, 0), scale(annual)), 0)
from quote_revisions issued,
  lateral (select (snapshot #>> '{result,annual_contract_value}')::numeric, (snapshot #>> '{result,adjustment}')::numeric)
    as figures (annual, adjustment)
where issued.quote_id = quotes.id and issued.revision = quotes.revision and quote_type <> 'LEGACY';

drop index quotes_net_id_idx;
create index on quotes ((net * sorting_rate), id);
create index on quotes (coalesce(issued_discount_pct, '-Infinity'), id);
create index on quotes (coalesce(issued_annual_value * sorting_rate, '-Infinity'), id);
create index on quotes (coalesce(issued_margin_pct, '-Infinity'), id);
create index on opportunities (coalesce(close_date, 'infinity'));

alter table quotes add order_numbers text collate "C" generated always as
  (search_form(coalesce(purchase_order || chr(10) || erp_order_number, purchase_order, erp_order_number))) stored;
create index on quotes using gin (order_numbers gin_trgm_ops) with (fastupdate = off);
alter table quotes alter order_numbers set statistics 1000;

-- For the booking queue and the overview.
create index on quotes (status_id, accepted_at, id) where accepted_at is not null;
create index on quotes (purchase_order) where purchase_order is not null;
`;
