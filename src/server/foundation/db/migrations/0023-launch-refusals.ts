export default `
create table crm_launch_refusals (
  reason text not null,
  crm_user_id text not null,
  crm_user_name text,
  detail text,
  times integer not null,
  last_at timestamptz not null,
  primary key (reason, crm_user_id)
);
`;
