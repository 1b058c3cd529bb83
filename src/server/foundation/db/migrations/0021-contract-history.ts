export default `
-- The units, days and channel for which a line's contracted price holds, however the line is edited.
alter table quote_lines add column contracted jsonb;

update quote_lines set contracted = jsonb_build_object(
  'quantity', renewed.entitlements -> -1 -> 'quantity',
  'start_date', contracts.end_date + 1,
  'end_date', coalesce(
    (quotes.fields ->> 'contract_end_date')::date,
    ((quotes.fields ->> 'contract_start_date')::date
      + make_interval(months => coalesce((quotes.fields ->> 'contract_length')::integer, 12)))::date - 1),
  'channel', case when renewed.reseller_pct is null then 'DIRECT' when renewed.distributor_pct is null then 'T1' else 'T2' end)
from quotes, contract_lines renewed, contracts, contract_quotes link
where quotes.id = quote_lines.quote_id and renewed.id = quote_lines.contract_line_id and contracts.id = renewed.contract_id
  and link.quote_id = quotes.id and link.contract_id = contracts.id and link.purpose = 'renewal'
  and quote_lines.baseline_unit_price is not null;

-- Each booked quote's adjustment is shared among its lines in proportion to their net, as booking now does.
with periods as (
  select line.id, line.quote_id, line.position, ordinal, entitlement,
    (quotes.fields ->> 'adjustment')::numeric(60, 30) as adjustment,
    (entitlement ->> 'net')::numeric as net, (entitlement ->> 'yearly_net')::numeric as yearly_net
  from contract_lines line
  join quotes on quotes.id = line.quote_id
  cross join jsonb_array_elements(line.entitlements) with ordinality as period (entitlement, ordinal)
  where (quotes.fields ->> 'adjustment')::numeric <> 0
), running as (
  select *, scale(net) as decimals, sum(net) over (partition by quote_id) as whole,
    sum(net) over (partition by quote_id order by position, ordinal) as net_through,
    sum(yearly_net) over (partition by quote_id, entitlement ->> 'end_date' order by position) as yearly_through
  from periods
), shared as (
  select *,
    round(adjustment * net_through / whole, decimals)
      - round(adjustment * (net_through - net) / whole, decimals) as share,
    round(adjustment * yearly_through / whole, decimals)
      - round(adjustment * (yearly_through - yearly_net) / whole, decimals) as yearly_share
  from running where whole > 0
)
update contract_lines set entitlements = adjusted.entitlements
from (
  select id, jsonb_agg(entitlement || jsonb_build_object(
    'adjustment', share::text, 'net', (net + share)::text, 'yearly_net', (yearly_net + yearly_share)::text
  ) order by ordinal) as entitlements
  from shared group by id
) adjusted
where adjusted.id = contract_lines.id;

update contract_lines set recurring_net = (entitlements -> -1 ->> 'yearly_net')::numeric
where recurring_net <> 0 and entitlements -> -1 ->> 'adjustment' is not null;

update contracts set recurring_net = (select coalesce(sum(recurring_net), 0) from contract_lines where contract_id = contracts.id);

-- A contract's booked renewal, and any later bookings that renewed what that one had missed.
create table contract_renewals (
  contract_id uuid not null references contracts on delete cascade,
  quote_id uuid not null references quotes,
  successor_id uuid not null references contracts,
  is_remainder boolean not null,
  -- The contract's lines up to this one were renewed or dropped. Later ones still await renewal.
  last_position bigint not null,
  -- This contract's part of the yearly net that the quote booked.
  retained_net numeric not null,
  primary key (contract_id, quote_id)
);
create unique index one_booked_renewal on contract_renewals (contract_id) where not is_remainder;
create index on contract_renewals (quote_id);
create index on contract_renewals (successor_id);

with links as (
  select link.contract_id, link.quote_id, successor.id as successor_id, successor.created_at, renewed.end_date, renewed.number,
    max(link.last_position) over (partition by link.quote_id) as last_position,
    (select coalesce(sum(recurring_net), 0) from contract_lines
      where contract_id = link.contract_id and position <= link.last_position) as due,
    (select coalesce(sum(recurring_net), 0) from contract_lines where quote_id = link.quote_id) as booked,
    (select coalesce(sum(line.recurring_net), 0) from contract_lines line
      join contract_lines predecessor on predecessor.id = line.renews_line_id
      where line.quote_id = link.quote_id and predecessor.contract_id = link.contract_id) as carried
  from contract_quotes link
  join contracts successor on successor.quote_id = link.quote_id
  join contracts renewed on renewed.id = link.contract_id
  where link.purpose = 'renewal'
), weighted as (
  select *, case when sum(due) over (partition by quote_id) > 0 then due else 1 end as weight,
    (booked - sum(carried) over (partition by quote_id))::numeric(60, 30) as added
  from links
), running as (
  select *, sum(weight) over (partition by quote_id) as whole,
    sum(weight) over (partition by quote_id order by end_date, number) as through
  from weighted
)
insert into contract_renewals
select contract_id, quote_id, successor_id,
  row_number() over (partition by contract_id order by created_at, quote_id) > 1, last_position,
  carried + round(added * through / whole, scale(booked)) - round(added * (through - weight) / whole, scale(booked))
from running;

-- The yearly net of the lines that await renewal. Null when none does.
alter table contracts add column open_net numeric;

update contracts set
  retained_net = (select sum(retained_net) from contract_renewals where contract_id = contracts.id),
  open_net = (
    select sum(recurring_net) from contract_lines
    where contract_id = contracts.id and calendar is distinct from 'ONE_TIME'
      and (entitlements -> -1 ->> 'end_date')::date = contracts.end_date and (entitlements -> -1 ->> 'quantity')::bigint > 0
      and position > (select coalesce(max(last_position), 0) from contract_renewals where contract_id = contracts.id));

-- What a contract had when its booking was reversed, which it gets back when the quote is booked again.
create table reversed_contracts (
  id uuid primary key,
  quote_id uuid not null unique references quotes on delete cascade,
  number text not null,
  owner_id uuid not null references users,
  uplift_cap_pct numeric,
  non_renewal_reason text
);
`;
