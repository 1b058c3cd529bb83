export default `
alter table jobs
  add column lane text not null default 'general',
  add column topic text,
  add column description text;
create index on jobs (topic, id) where topic is not null;
create index on jobs (created_by, id) where kind = 'send-mail';
create index on jobs (kind, id) where status = 'failed';

update jobs set lane = 'mail' where status <> 'done' and kind = 'send-mail';
update jobs set lane = 'crm' where status <> 'done' and kind in ('sync-opportunity', 'pull-opportunities');
update jobs set lane = 'bulk'
where status <> 'done' and kind in ('preview-price-list', 'apply-price-list', 'backtest-approvals');
update jobs set lane = 'webhook:' || delivery.webhook_id
from webhook_deliveries delivery
where jobs.status <> 'done' and kind like 'deliver-webhook%' and delivery.id::text = payload ->> 'id';

-- One row. An installation that already has users may depend on a mail server without TLS, so it is only warned.
create table mail_policy (requires_tls boolean not null);
insert into mail_policy select not exists (select from users);
`;
