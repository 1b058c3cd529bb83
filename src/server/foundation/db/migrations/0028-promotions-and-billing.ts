const YEARLY = `'invoiced yearly in advance'`;
const AS_BILLED = `'invoiced {{billing_period}} in advance'`;
const FORMER_FACTS = `'{"free_months": 0, "billing_frequency": "ANNUAL", "net_credit_usd": "0", "is_early_renewal": false}'::jsonb`;

export default `
-- Of the rules that upgrades have shipped: those that the stored draft has been given, and those that an admin has
-- published or discarded.
alter table approval_draft
  add column drafted_rule_ids text[] not null default '{}',
  add column reviewed_rule_ids text[] not null default '{}';

create table promotions (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  discount_pct numeric not null check (discount_pct > 0 and discount_pct <= 100),
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  code text,
  condition jsonb not null,
  version integer not null default 1
);
create unique index promotions_name on promotions (lower(name));

alter table quote_revisions add column promotion_costs jsonb not null default '[]';

-- Every quote so far was billed yearly and had no free months.
update quote_revisions set facts = ${FORMER_FACTS} || facts;
update approval_requests set commitment = jsonb_set(commitment, '{facts}', ${FORMER_FACTS} || (commitment -> 'facts'));

-- A clause that promises yearly invoices now follows the quote. On a quote that is billed yearly it prints as before,
-- so the approvals that were given for the old wording stand for the new.
with reworded as (
  insert into clause_versions
    (clause_id, version, title, wording, usage, condition, printed_for, is_non_standard, note, created_at)
  select clause_id, clauses.version + 1, title, replace(wording, ${YEARLY}, ${AS_BILLED}), usage, condition, printed_for,
    is_non_standard, 'The billing period now follows the quote.', now()
  from clauses join clause_versions on clause_id = clauses.id and clause_versions.version = clauses.version
  where strpos(wording, ${YEARLY}) > 0
  returning clause_id, version
)
update clauses set version = reworded.version from reworded where id = clause_id;
update quote_clause_changes set wording = replace(wording, ${YEARLY}, ${AS_BILLED});
update approval_requests set commitment = replace(commitment::text, ${YEARLY}, ${AS_BILLED})::jsonb
where strpos(commitment::text, ${YEARLY}) > 0;
`;
