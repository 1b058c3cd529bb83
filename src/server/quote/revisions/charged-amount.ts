import { type RawBuilder, sql } from 'kysely';
import type { PriceLevel } from '../../../core/reference/pricing/model/types.ts';

/** A revision's total without the credits of a change. `table` is the query's name for `quote_revisions`. */
export function chargedAmount(table: string, level: PriceLevel): RawBuilder<string> {
  const [total, credit] = [sql.ref(`${table}.${level}`), sql.ref(`${table}.credit`)];
  return sql`(${total} - coalesce((${credit} ->> ${sql.lit(level)})::numeric, 0))`;
}
