import { type RawBuilder, sql } from 'kysely';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** In the quote's order. `only` is a condition on the table `quote_lines`. */
export async function loadLines(
  ctx: Context,
  quoteId: string,
  only: RawBuilder<boolean> = sql`true`,
): Promise<QuoteLine[]> {
  // One JSON value is far quicker to receive than thousands of rows. The casts keep decimals from becoming floats.
  const { rows } = await sql<{ lines: QuoteLine[] | null }>`
    select json_strip_nulls(json_agg(line order by sort_key, id)) as lines from (
      select id, sku, sort_key, section, quantity, quantities, start_date, end_date, parent_id, contract_line_id, contracted,
        bundle_number, bundle_id, option_id, option_quantity, is_fixed_quantity, bundle_discount_pct::text,
        unit_list_price::text, baseline_unit_price::text, discount_pct::text, reseller_pct::text,
        distributor_pct::text, uplift_pct::text
      from quote_lines where quote_id = ${quoteId} and (${only})) line`.execute(ctx.db);
  return rows[0]?.lines ?? [];
}

export async function countLines(ctx: Context, quoteId: string): Promise<number> {
  const { count } = await ctx.db
    .selectFrom('quote_lines')
    .select(sql<number>`count(*)::int`.as('count'))
    .where('quote_id', '=', quoteId)
    .executeTakeFirstOrThrow();
  return count;
}

/** Writes only the difference. A line that is the same object before and after is taken to be unchanged. */
export async function saveLines(
  ctx: Context,
  quoteId: string,
  before: readonly QuoteLine[],
  after: readonly QuoteLine[],
): Promise<void> {
  const [old, kept] = [new Set(before), new Set(after)];
  const outdatedIds = before.filter((line) => !kept.has(line)).map(({ id }) => id);
  const rows = after.filter((line) => !old.has(line)).map((line) => ({ ...line, quote_id: quoteId }));
  if (outdatedIds.length > 0) {
    await sql`delete from quote_lines where quote_id = ${quoteId} and id = any(${outdatedIds}::uuid[])`.execute(ctx.db);
  }
  if (rows.length > 0) {
    await sql`insert into quote_lines
      select * from jsonb_populate_recordset(null::quote_lines, ${JSON.stringify(rows)}::jsonb)`.execute(ctx.db);
  }
}
