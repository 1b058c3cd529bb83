export default `
create table request_receipts (
  id text primary key,
  attempt_id uuid not null,
  received_at timestamptz not null,
  answer text
);
create index on request_receipts (received_at);
`;
