export default `
-- The part of each total that is the credits of a change, so that reports can leave them out of the discounts.
alter table quote_revisions add column credit jsonb;
update quote_revisions set credit = snapshot -> 'result' -> 'credit'
where quote_id in (select quote_id from contract_quotes) and snapshot -> 'result' -> 'credit' is not null;
`;
