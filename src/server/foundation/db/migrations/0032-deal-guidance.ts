export default `
-- Why the seller asked for approval, and the largest discount that an approver would accept instead.
alter table approval_requests add business_case jsonb;
alter table approval_tasks add counter_pct numeric;

insert into lookups (family, value, label, position) values
  ('business_case_reason', 'COMPETITION', 'Competitive pressure', 1),
  ('business_case_reason', 'BUDGET', 'Limited budget', 2),
  ('business_case_reason', 'VOLUME', 'Volume or a longer commitment', 3),
  ('business_case_reason', 'STRATEGIC', 'Strategic or reference account', 4),
  ('business_case_reason', 'RETENTION', 'Keeping a customer at risk', 5),
  ('business_case_reason', 'TERMS', 'Terms that the customer requires', 6),
  ('business_case_reason', 'OTHER', 'Another reason', 7)
on conflict do nothing;

-- Each SKU's net, for the reports.
alter table quote_revisions add sku_nets jsonb not null default '{}';
update quote_revisions set sku_nets = coalesce((
  select jsonb_object_agg(sku, net::text) from (
    select sku, sum(priced.net) as net
    from jsonb_to_recordset(snapshot -> 'lines') line (id text, sku text)
    join jsonb_to_recordset(snapshot #> '{result,lines}') priced (id text, net numeric) using (id)
    group by sku) skus), '{}');

-- What the present revision is compared with other deals by. A draft and a true-up have none of these.
alter table quotes add issued_family text, add issued_size integer, add issued_region text;
update quotes set issued_region = facts ->> 'region',
  issued_size = width_bucket((facts ->> 'list_usd')::numeric, '{10000, 50000, 250000, 1000000}'::numeric[]),
  issued_family = (
    select family from jsonb_to_recordset(snapshot -> 'lines') line (id text, sku text)
    join jsonb_to_recordset(snapshot #> '{result,lines}') priced (id text, list numeric) using (id)
    join jsonb_to_recordset(snapshot #> '{basis,products}') product (sku text, family text) using (sku)
    group by family order by sum(priced.list) desc, family collate "C" limit 1)
from quote_revisions issued
where issued.quote_id = quotes.id and issued.revision = quotes.revision and quote_type <> 'LEGACY'
  and facts -> 'is_true_up' is distinct from 'true';

-- One index for each width of the match, so that the newest deals are found without reading the others.
create index on quotes (issued_family, issued_size, sales_channel, issued_region, accepted_at) where accepted_at is not null;
create index on quotes (issued_family, issued_size, sales_channel, accepted_at) where accepted_at is not null;
create index on quotes (issued_family, issued_size, accepted_at) where accepted_at is not null;
create index on quotes (issued_family, accepted_at) where accepted_at is not null;
`;
