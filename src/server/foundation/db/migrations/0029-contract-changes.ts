export default `
-- Units that are given back are a line of their own, with negative quantities, that points to the line that it credits.
alter table contract_lines
  add column credits_line_id uuid references contract_lines on delete cascade,
  -- On an option: the ids of the options from the line bundle_id down to it.
  add column option_path text[],
  drop constraint contract_lines_origin_check,
  add constraint contract_lines_origin_check check (origin in ('original', 'mid_term', 'true_up', 'change'));
create index on contract_lines (credits_line_id) where credits_line_id is not null;

alter table contract_quotes
  drop constraint contract_quotes_purpose_check,
  add constraint contract_quotes_purpose_check check (purpose in ('renewal', 'mid_term', 'true_up', 'change'));

-- The day on which a contract would have ended, had it not been renewed early.
alter table contracts add column agreed_end_date date;
`;
