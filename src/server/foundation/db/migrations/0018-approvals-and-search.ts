export default String.raw`
-- What a search compares: lower case, without accents or invisible characters, and with one kind of apostrophe and of
-- dash. Greek and Cyrillic capitals are listed because lower() leaves them alone in a database with the C locale.
create function search_form(words text) returns text language sql immutable parallel safe as $$
  select case when octet_length(words) = length(words) then replace(lower(words), chr(96), chr(39)) else
    replace(replace(replace(replace(
      translate(
        lower(regexp_replace(
          normalize(regexp_replace(words, '[\u0060\u00b4\u02bb\u02bc\u2018\u2019\u201b\u2032]', chr(39), 'g'), nfkd),
          '[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]', '', 'g')),
        '‐‒–—―−“”„ØøŁłĐđÐðĦħıẞÆŒÞςΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЈЉЊЋЂЏЅҐ',
        '------"""oollddddhhißæœþσαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяєіјљњћђџѕґ'),
      'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th')
  end
$$;

-- A trigger takes over from the generated column, whose expression PostgreSQL 15 cannot change. The indexes stay.
alter table accounts alter search_text drop expression;
create function describe_account() returns trigger language plpgsql as $$ begin
  new.search_text := search_form(new.name);
  return new;
end $$;
create trigger describe before insert or update of name, search_text on accounts
  for each row execute function describe_account();

create or replace function describe_opportunity() returns trigger language plpgsql as $$ begin
  new.search_text := coalesce(
    search_form(new.name) || chr(10) || (select search_text from accounts where id = new.account_id), new.search_text);
  return new;
end $$;

create or replace function describe_quote() returns trigger language plpgsql as $$ begin
  new.search_text := coalesce(
    search_form(new.number || chr(10) || (new.fields ->> 'quote_name')) || chr(10)
      || (select search_text from opportunities where id = new.opportunity_id), new.search_text);
  return new;
end $$;

update accounts set search_text = default where search_text <> search_form(search_text);
update opportunities set search_text = default where search_text <> search_form(search_text);
update quotes set search_text = default where search_text <> search_form(search_text);

-- A task's notes are now worded from its facts whenever it is read. The quote's history keeps every old sentence.
alter table approval_tasks add lapse jsonb, add reassignment jsonb;
update approval_tasks set lapse = (
  select jsonb_build_object('revision', parts[1]::int, 'cause', parts[2])
  from unnest(notes) as note,
    regexp_match(note, '^The approval of revision (\d+) by .* no longer stands, because (.*)\.$') as parts
  where parts is not null limit 1
), reassignment = (
  select jsonb_build_object('user_id', users.id, 'by', split_part(note, middle, 1),
    'reason', substr(note, strpos(note, middle) + length(middle)))
  from unnest(notes) with ordinality as written (note, place), users, concat(' reassigned it to ', users.name, ': ') as middle
  where strpos(note, middle) > 0
    and (users.id = decided_for or users.id in (select user_id from approval_assignments where task_id = approval_tasks.id))
  order by place desc limit 1
) where notes <> '{}';
alter table approval_tasks drop notes;

-- An old answer belongs to the last question before it.
alter table approval_messages add question_id bigint references approval_messages on delete cascade,
  add impersonator_id uuid references users;
update approval_messages answer set question_id = (
  select max(id) from approval_messages where request_id = answer.request_id and is_question and id < answer.id
) where not is_question;

-- Until now only the history named an admin who acted as someone else.
alter table approval_requests add impersonator_id uuid references users;
update approval_messages message set impersonator_id = entry.impersonator_id
from approval_requests request, audit_entries entry
where request.id = message.request_id and entry.impersonator_id is not null and entry.type = 'approval.message_posted'
  and entry.subject_id = request.quote_id::text and entry.actor_id = message.author_id
  and entry.at between message.at and message.at + interval '2 seconds';
update approval_requests request set impersonator_id = entry.impersonator_id from audit_entries entry
where entry.impersonator_id is not null and entry.type = 'quote.submitted'
  and entry.subject_id = request.quote_id::text and entry.details -> 'revision' = to_jsonb(request.revision);

-- Filled in when the opportunity is next read from the CRM.
alter table opportunities add channel_terms jsonb not null default '{}';

-- Partners see an unapproved revision once it is released. An installation that is already in use keeps showing them all.
alter table quotes add released_revisions integer[] not null default '{}';
insert into app_settings (name, value) select 'partners_see_drafts', 'true' where exists (select from users);

-- Re-approval compares the net.
update approval_requests request set commitment = commitment || jsonb_build_object('net', net::text)
from quote_revisions frozen where frozen.quote_id = request.quote_id and frozen.revision = request.revision;

-- Set when one of the two could no longer take part. Enabling them again does not bring the delegation back.
alter table delegations add ended_at timestamptz;
update delegations set ended_at = now()
where ends_on >= current_date and exists (select from users where is_disabled and id in (delegator_id, delegate_id));
`;
