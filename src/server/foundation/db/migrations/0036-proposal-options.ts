export default `
-- The quotes that are offered as options of one proposal share its id. "archived_for" is the option that was accepted
-- in this one's place.
alter table quotes add proposal_id uuid, add option_number integer, add archived_for uuid,
  add check ((proposal_id is null) = (option_number is null));
create unique index on quotes (proposal_id, option_number) where proposal_id is not null;

-- A link that offers a proposal gets a further link for each other option that its holder is shown.
alter table quote_links add proposal_id uuid, add proposal_link_id uuid references quote_links;
create index on quote_links (proposal_link_id) where proposal_link_id is not null;
`;
