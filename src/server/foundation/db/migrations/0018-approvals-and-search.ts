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
`;
