export default `
-- Each search_text holds, in lower case and a line each, what its row is found by. That includes the names of the rows
-- above it, so that one index answers a search, and triggers hand a new name down.
alter table accounts add search_text text collate "C" generated always as (lower(name)) stored;
alter table opportunities add search_text text collate "C" not null default '';
alter table quotes add search_text text collate "C" not null default '';

-- A restore may bring a row before the one above it, and its text with it.
create function describe_opportunity() returns trigger language plpgsql as $$ begin
  new.search_text := coalesce(
    lower(new.name) || chr(10) || (select search_text from accounts where id = new.account_id), new.search_text);
  return new;
end $$;
create trigger describe before insert or update of name, account_id, search_text on opportunities
  for each row execute function describe_opportunity();

create function describe_quote() returns trigger language plpgsql as $$ begin
  new.search_text := coalesce(
    lower(new.number || chr(10) || (new.fields ->> 'quote_name')) || chr(10)
      || (select search_text from opportunities where id = new.opportunity_id), new.search_text);
  return new;
end $$;
create trigger describe before insert or update of number, fields, opportunity_id, search_text on quotes
  for each row execute function describe_quote();

create function describe_opportunities_again() returns trigger language plpgsql as $$ begin
  update opportunities set search_text = default where account_id = new.id;
  return null;
end $$;
create trigger hand_down after update on accounts
  for each row when (old.search_text <> new.search_text) execute function describe_opportunities_again();

create function describe_quotes_again() returns trigger language plpgsql as $$ begin
  update quotes set search_text = default where opportunity_id = new.id;
  return null;
end $$;
create trigger hand_down after update on opportunities
  for each row when (old.search_text <> new.search_text) execute function describe_quotes_again();

update opportunities set search_text = default;

-- Without fastupdate, no search has a list of pending entries to read through.
create index on accounts using gin (search_text gin_trgm_ops) with (fastupdate = off);
create index on opportunities using gin (search_text gin_trgm_ops) with (fastupdate = off);
create index on quotes using gin (search_text gin_trgm_ops) with (fastupdate = off);
-- The planner tries a pattern on these samples. Found in one of the usual hundred, a rare word would pass for a common
-- one, and be looked for by walking the whole table in order.
alter table accounts alter search_text set statistics 1000;
alter table opportunities alter search_text set statistics 1000;
alter table quotes alter search_text set statistics 1000;
create index on accounts (search_text);
create index on opportunities (search_text);
create index on opportunities (coalesce(stage ilike 'closed%', false), search_text);

-- For who sees what.
create index on opportunities (partner_account_id);
create index on opportunities (distributor_account_id);

-- For the orders of the quotes grid.
create index on accounts (name);
create index on users (name);
create index on quotes (length(number), number);
create index on quotes (name);
create index on quotes (net, id);
create index on quotes (currency_code, id);
create index on quotes (status_id, expires_at, id);
`;
