export default `
alter table contracting_entities add countersigner text not null default 'NOBODY';

-- A link that a buyer has handed over names the one that a seller sent, however many hands lie between them.
alter table quote_links
  add original_link_id uuid references quote_links on delete cascade,
  add handed_over_by text,
  add order_file_id uuid references files on delete set null;

-- One row for each acceptance through a link. The link holds the signer's name and the time, and whether it was voided.
create table signings (
  link_id uuid primary key references quote_links on delete cascade,
  signature jsonb,
  countersigner text not null,
  countersignature jsonb,
  executed_file_id uuid references files
);
`;
