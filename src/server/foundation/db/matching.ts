import { type Expression, type RawBuilder, sql } from 'kysely';
import { containing } from './columns.ts';

const MAX_WORDS = 8;

/** Of each kind. */
export const MAX_HITS = 5;

const wordsOf = (text: string): string[] => text.trim().split(/\s+/, MAX_WORDS);

/** Whether a column, or any text, fits a LIKE pattern, ignoring accents, case and the kind of apostrophe or dash. */
export function isLike(text: string | Expression<unknown>, pattern: string): RawBuilder<boolean> {
  return sql`(search_form(${typeof text === 'string' ? sql.ref(text) : text}) like search_form(${pattern}))`;
}

/** The tables that have an indexed `search_text`. */
type Searched = 'quotes' | 'opportunities' | 'accounts';

export function searchText(table: Searched): RawBuilder<string> {
  return sql.ref(`${table}.search_text`);
}

/** Given a LIKE pattern. */
export function isFoundBy(table: Searched, pattern: string): RawBuilder<boolean> {
  return sql`${searchText(table)} like search_form(${pattern})`;
}

export function isFoundByEveryWord(table: Searched, text: string): RawBuilder<boolean> {
  const tests = wordsOf(text).map((word) => isFoundBy(table, containing(word)));
  return sql`(${sql.join(tests, sql` and `)})`;
}

export function nameBeginsWith(table: Exclude<Searched, 'quotes'>, text: string): RawBuilder<boolean> {
  return isFoundBy(table, containing(text).slice(1));
}

/** The closest matches, then others. Two queries can each stop at a few rows, where one would have to rank them all. */
export async function closestFirst<Row extends { id: string }>(
  closest: { execute: () => Promise<Row[]> },
  any: { execute: () => Promise<Row[]> },
): Promise<Row[]> {
  const first = await closest.execute();
  if (first.length === MAX_HITS) return first;
  const others = (await any.execute()).filter((row) => !first.some(({ id }) => id === row.id));
  return [...first, ...others].slice(0, MAX_HITS);
}

/** Every word of the text is somewhere in one of the columns. */
export function holdsEveryWord(text: string, columns: readonly string[]): RawBuilder<boolean> {
  const together = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  const tests = wordsOf(text).map((word) => isLike(together, containing(word)));
  return sql`(${sql.join(tests, sql` and `)})`;
}

/** For ordering: a column that is the text comes first, then one that begins with it. */
export function closeness(text: string, column: string): RawBuilder<number> {
  const [value, wanted] = [sql`search_form(${sql.ref(column)})`, sql`search_form(${text})`];
  return sql`case when ${value} = ${wanted} then 0 when starts_with(${value}, ${wanted}) then 1 else 2 end`;
}

export function detailOf(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}
