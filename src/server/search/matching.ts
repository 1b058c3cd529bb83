import { type RawBuilder, sql } from 'kysely';
import { containing } from '../db/columns.ts';

const MOST_WORDS = 8;

/** Of each kind. */
export const MOST_HITS = 5;

/** Every word of the text is somewhere in one of the columns. */
export function holdsEveryWord(text: string, columns: readonly string[]): RawBuilder<boolean> {
  const tests = text.split(/\s+/, MOST_WORDS).map((word) =>
    sql.join(
      columns.map((column) => sql`${sql.ref(column)} ilike ${containing(word)}`),
      sql` or `,
    ),
  );
  return sql`(${sql.join(tests, sql`) and (`)})`;
}

/** For ordering: a column that is the text comes first, then one that begins with it. */
export function closeness(text: string, column: string): RawBuilder<number> {
  const [value, wanted] = [sql`lower(${sql.ref(column)})`, sql`lower(${text})`];
  return sql`case when ${value} = ${wanted} then 0 when starts_with(${value}, ${wanted}) then 1 else 2 end`;
}

export function detailOf(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}
