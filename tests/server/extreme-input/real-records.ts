import { type RawBuilder, sql } from 'kysely';
import type { TestApp } from '../../support/test-app.ts';
import type { Records } from './add-records.ts';

type Values = Record<string, unknown>;

/** The table of each operation whose name does not resemble it. */
const TABLE_OF: Record<string, string> = {
  'list-price-changes': 'price_lists',
  'list-affected-drafts': 'price_lists',
  'upload-cpq-import-file': 'cpq_imports',
  'list-cpq-import-records': 'cpq_imports',
  'create-invitation-link': 'users',
  'create-scim-token': 'sign_in_providers',
  'revoke-scim-token': 'sign_in_providers',
  send_password: 'users',
};
const MAX_TABLES_TRIED = 3;

const wordsOf = (name: string) =>
  name.split(/[-_]/).map((word) => word.replace(/ies$/, 'y').replace(/(?<=ch)es$|s$/, ''));

/** Shared words count most, and of two tables that share as many, the one with the shorter name is likelier. */
function resemblance(operation: string, table: string) {
  const shared = wordsOf(table).filter((word) => wordsOf(operation).includes(word)).length;
  return shared === 0 ? 0 : shared + shared / wordsOf(table).length;
}

/** Gives a function that lists, for an operation, the inputs that would name each record that it may be about. */
export async function recordFinder({ ctx: { db } }: TestApp, { quoteIds, references }: Records) {
  const { rows: tables } = await sql<{ name: string; keys: string[] }>`
    select indrelid::regclass::text as name, array_agg(attname::text) as keys
    from pg_index join pg_class on pg_class.oid = indrelid
    join pg_attribute on attrelid = indrelid and attnum = any(indkey)
    where indisprimary and relnamespace = current_schema()::regnamespace group by 1 order by 1`.execute(db);

  /** What names each of a table's newest rows. A lone primary key is also the `id`. */
  async function namesIn(table: string, where: RawBuilder<unknown>, count = 1): Promise<Values[]> {
    const { keys } = tables.find(({ name }) => name === table)!;
    const { rows } = await sql<{ names: Values }>`
      select (select jsonb_object_agg(key, value) from jsonb_each(to_jsonb(found))
        where key = any(${[...keys, 'id', 'version', 'revision', 'email', 'sku']}::text[])) as names
      from (select * from ${sql.id(table)} where ${where} order by ctid desc limit ${count}) found`.execute(db);
    return rows.map(({ names }) => ({ ...(keys.length === 1 && { id: names[keys[0]!] }), ...names }));
  }

  return async (operation: string): Promise<Values[]> => {
    const resembling = tables
      .map(({ name }) => name)
      .filter((name) => name !== 'quotes' && resemblance(operation, name) > 0)
      .sort((left, right) => resemblance(operation, right) - resemblance(operation, left));
    const others: Values[] = [];
    for (const table of TABLE_OF[operation] ? [TABLE_OF[operation]] : resembling.slice(0, MAX_TABLES_TRIED)) {
      // The callers must keep their own accounts.
      others.push(...(await namesIn(table, table === 'users' ? sql`email = 'rep2@example.com'` : sql`true`)));
    }
    const found = await namesIn('quotes', sql`id = any(${quoteIds}::uuid[])`, quoteIds.length);
    const quotes = quoteIds
      .flatMap((id) => found.filter((quote) => quote.id === id))
      .map((quote) => ({ ...quote, quote_id: quote.id, quote_ids: [quote.id] }));
    const likeliestFirst = operation.includes('quote') ? [...quotes, ...others] : [...others, ...quotes];
    return [...likeliestFirst, {}].map((names) => ({ ...references, ...names }));
  };
}
