import { type RawBuilder, sql } from 'kysely';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { addDays, isIsoDate } from '../../../core/foundation/time/dates.ts';

type Filter = (values: string[]) => RawBuilder<boolean>;

/** The SQL of a `choice` filter on a text column. */
export function oneOf(column: string): Filter {
  return (values) => sql`${sql.ref(column)} = any(${values}::text[])`;
}

/** The SQL of a `dates` filter on a date or an instant. Both ends are included, and days are in UTC. */
export function withinDates(column: string): Filter {
  return ([from = '', to = '']) => {
    const bad = [from, to].find((date) => date !== '' && !isIsoDate(date));
    if (bad !== undefined) throw invalidField('filters', `"${bad}" is not a date. Use YYYY-MM-DD.`);
    const ends = [from && sql`${sql.ref(column)} >= ${from}`, to && sql`${sql.ref(column)} < ${addDays(to, 1)}`];
    return sql`(${sql.join(ends.filter(Boolean), sql` and `)})`;
  };
}
