export default `
-- A seller's answer, kept for as long as the CRM names no region that Headroom knows.
alter table opportunities add column chosen_region text;

-- What a launch has said about an org with a single currency.
create table crm_org (
  is_only_row boolean primary key default true check (is_only_row),
  currency text not null
);

-- An acceptance or a booking whose stage has yet to be set in the CRM.
create table crm_due_stages (
  opportunity_id text primary key references opportunities on update cascade on delete cascade,
  milestone text not null check (milestone in ('accepted', 'booked'))
);
`;
