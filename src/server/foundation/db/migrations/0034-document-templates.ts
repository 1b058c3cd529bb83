export default `
-- A template without an entity or an audience is for all of them.
create table document_templates (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  entity_id text references contracting_entities on update cascade on delete cascade,
  audience text,
  layout jsonb not null,
  version integer not null default 1,
  unique nulls not distinct (entity_id, audience)
);

-- A translation is printed only while the clause still has the English that it was made from.
create table clause_translations (
  clause_id uuid not null references clauses on delete cascade,
  language text not null,
  title text not null,
  wording text not null,
  source_title text not null,
  source_wording text not null,
  version integer not null default 1,
  primary key (clause_id, language)
);

create table product_translations (
  sku text not null references products on update cascade on delete cascade,
  language text not null,
  name text not null,
  description text,
  version integer not null default 1,
  primary key (sku, language)
);
`;
