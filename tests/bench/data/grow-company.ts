import type pg from 'pg';
import { GRID_PAGE_SIZE } from '../../../src/core/foundation/grids/grid.ts';

const SELLERS = 200;
/** The quotes are spread evenly over this many days, which end yesterday. */
export const DAYS = 1000;
/** One of `rep`'s customers, who has about 20 quotes at any size. */
export const RARE_WORD = 'Bantelbar';
/** In the name of one deal in four. */
export const COMMON_WORD = 'monitoring';

const nth = (index: string, words: string) =>
  `(string_to_array('${words}', ','))[1 + (${index}) % ${words.split(',').length}]`;
const scattered = (number: string, salt: number) => `(hashint4extended(${number}, ${salt}) & 1073741823)`;
const syllable = (place: number, syllables: string) => nth(`n / ${20 ** place}`, syllables);

const sellers = `
  create temporary table sellers as
  select n, coalesce((select id from users where n = 0 and email = 'rep@example.com'), gen_random_uuid()) as id
  from generate_series(0, ${SELLERS - 1}) n;
  insert into users (id, email, name, created_at)
  select id, 'seller' || n || '@example.com', 'Seller ' || n, now() from sellers where n > 0;
  insert into user_roles (user_id, role) select id, 'SALES_USER' from sellers where n > 0`;

/** Each has one seller. Their names are made of syllables, so that they share trigrams as real ones do. */
const customers = (count: number) => `
  create temporary table customers as
  select n, '001B' || lpad(n::text, 14, '0') as id, sellers.id as seller_id,
    ${nth('n', 'North America,Americas,LATAM,EMEA,APJ')} as region,
    ${syllable(0, 'Ban,Cor,Del,Eri,Fal,Gor,Hal,Ist,Jun,Kel,Lum,Mar,Nor,Oli,Pel,Quo,Ros,Sil,Tor,Vel')}
      || ${syllable(1, 'an,bri,co,den,el,fi,go,han,is,ka,tel,mi,no,or,pa,ri,sa,tu,ve,wi')}
      || ${syllable(2, 'bar,cia,dor,ex,ford,gen,ham,ion,ka,lis,mont,nix,on,pol,ra,son,ta,um,via,wick')}
      || ' ' || ${nth('n', 'Health,Logistics,Bank,Foods,Energy,Schools,Retail')} as name
  from generate_series(0, ${count - 1}) n, lateral (select id from sellers where sellers.n = n.n % ${SELLERS}) sellers;
  insert into accounts (id, name, kind, region) select id, name, 'CUSTOMER', region from customers`;

/** The demo's submitted quotes, whose fields, prices and facts are copied in turn. */
const models = `
  create temporary table models as
  select row_number() over (order by number) - 1 as n, fields, basis, reseller_total, quotes.net, facts, discretionary_pct,
    issued_family, issued_size
  from quotes join quote_revisions on quote_id = quotes.id and quote_revisions.revision = quotes.revision
  where quote_type = 'STANDARD' and deal_type = 'NB' order by number limit 100`;

/** One in four has a second seller on its team. */
const deals = (count: number, customerCount: number) => `
  create temporary table deals as
  select deal as n, '006B' || lpad(deal::text, 14, '0') as id, customers.id as account_id, seller_id, region,
    ${scattered('deal', 2)} % (select count(*) from models) as model,
    customers.name || ': ' || ${nth(scattered('deal', 3), `network ${COMMON_WORD},secure access,threat detection,appliance refresh`)}
      || ', ' || ${nth(scattered('deal', 4), 'head office,new campus,all branches,data centre,pilot,second phase')} as name
  from generate_series(0, ${count - 1}) deal join customers on customers.n = ${scattered('deal', 1)} % ${customerCount};
  insert into opportunities (id, name, stage, region, account_id, fields, sources, questions, synced_at)
  select id, name, 'Proposal', region, account_id, fields, '{}', '{}', now()
  from deals join models on models.n = model order by deals.n;
  insert into opportunity_team (opportunity_id, user_id)
  select id, seller_id from deals union
  select deals.id, sellers.id from deals join sellers on sellers.n = ${scattered('deals.n', 5)} % ${SELLERS * 4}`;

/** Two for each deal, of which the first was submitted. One quote in 25 waits for approval. */
const quotes = (count: number) => `
  create temporary table offers as
  select offer as n, md5('quote' || offer)::uuid as id, deals.id as deal_id, name, seller_id, region, model,
    current_date - ${DAYS} + (offer + 0.5) * interval '${(DAYS * 86_400) / count} seconds' as at,
    case when offer % 2 = 1 then case when offer % 50 < 10 then 'ARCHIVED' else 'INCOMPLETE' end
      when offer % 50 < 4 then 'PENDING_APPROVAL' when offer % 50 < 24 then 'ACCEPTED'
      when offer % 50 < 44 then 'APPROVED' else 'REJECTED' end as status
  from generate_series(0, ${count - 1}) offer join deals on deals.n = offer / 2;
  insert into quotes (id, opportunity_id, owner_id, status_id, pre_archive_status_id, is_primary, fields, basis,
    reseller_total, net, valid_until, expires_at, created_at, updated_at,
    accepted_at, issued_discount_pct, issued_family, issued_size, issued_region)
  select id, deal_id, seller_id, status, case status when 'ARCHIVED' then 'INCOMPLETE' end, offers.n % 2 = 0,
    fields || jsonb_build_object('quote_name', name), basis, reseller_total + offers.n, net + offers.n,
    expiry::date, expiry, at, at,
    case status when 'ACCEPTED' then at end, discretionary_pct, issued_family, issued_size, region
  from offers join models on models.n = model,
    lateral (select case when status in ('APPROVED', 'ACCEPTED') then at + interval '30 days' end) as valid (expiry)
  order by offers.n`;

/** A revision, a request and a task for each submitted quote. Half go to deal desk, and half to a director. */
const approvals = `
  create temporary table submissions as
  select offers.*, users.id as approver_id, case status when 'PENDING_APPROVAL' then 'pending'
    when 'REJECTED' then 'rejected' else 'approved' end as outcome
  from offers join users on email = case when ${scattered('n', 6)} % 2 = 0 then 'dealdesk@example.com'
    when region = 'APJ' then 'director2@example.com' else 'director@example.com' end
  where n % 2 = 0 order by n;
  insert into quote_revisions (quote_id, revision, kind, snapshot, facts, currency_code, usd_rate, list, standard,
    customer, reseller, net, net_usd, discretionary_pct, submitted_by, submitted_at)
  select id, 1, 'submitted', '{}', facts, fields ->> 'currency_code', 1, net, net, net, net, net, net,
    discretionary_pct, seller_id, at
  from submissions join models on models.n = model order by submissions.n;
  insert into approval_requests (id, quote_id, revision, status, policy_version, workflow_name, reminder_hours,
    escalation_hours, commitment, submitted_by, submitted_at)
  select id, id, 1, outcome, (select max(version) from approval_policies), 'Standard workflow', 24, 72, '{}', seller_id, at
  from submissions;
  insert into approval_tasks (id, request_id, quote_id, step, position, approval_group, turn, reasons, tests, status,
    asked_at, remind_at, escalate_at)
  select submissions.id, submissions.id, submissions.id, 0, 0, approval_group, 0, reasons, tests, outcome, at,
    now() + interval '1 day', now() + interval '3 days'
  from submissions, (select * from approval_tasks limit 1) model;
  insert into approval_assignments select id, approver_id, 'member' from submissions where outcome = 'pending';
  insert into quote_viewers select id, approver_id from submissions`;

/** `rep` is also a named approver of colleagues' quotes, of as many at any size, so that their list has a full page. */
const sellerAsApprover = `
  create temporary table asked_of_seller as
  select submissions.id, sellers.id as user_id from submissions join sellers on sellers.n = 0
  where outcome = 'pending' and seller_id <> sellers.id order by submissions.n limit ${2 * GRID_PAGE_SIZE};
  insert into approval_assignments select id, user_id, 'member' from asked_of_seller;
  insert into quote_viewers select id, user_id from asked_of_seller`;

/** Adds quotes to the demo company, without what no list reads: their lines, snapshots and history. */
export async function growCompany(database: pg.Client, quoteCount: number) {
  // Building a trigram index once is much quicker than keeping it up row by row.
  const { rows: indexes } = await database.query(
    `select indexname, indexdef from pg_indexes where indexdef like '%gin_trgm_ops%'`,
  );
  const steps = [
    `set work_mem = '256MB'; set jit = off`,
    ...indexes.map(({ indexname }) => `drop index ${indexname}`),
    sellers,
    customers(quoteCount / 20),
    models,
    deals(quoteCount / 2, quoteCount / 20),
    quotes(quoteCount),
    approvals,
    sellerAsApprover,
    ...indexes.map(({ indexdef }) => indexdef),
    'discard temporary',
    'vacuum analyze',
  ];
  for (const step of steps) await database.query(step);
}
