import { type RawBuilder, sql } from 'kysely';
import { validityExtended } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** The instant at which a quote's last day is over. */
export function endOfDay(date: string, timeZone: string): RawBuilder<string> {
  return sql`(${date}::date + 1)::timestamp at time zone ${timeZone}`;
}

interface Extension {
  from: string;
  to: string;
  time_zone: string;
  reason: string;
}

/** Gives a locked quote a later last day. Its revision keeps the day that it was approved with, which its files print. */
export async function setValidity(ctx: Context, quote: Quote, { time_zone, ...change }: Extension): Promise<void> {
  await ctx.db
    .updateTable('quotes')
    .set({ valid_until: change.to, expires_at: endOfDay(change.to, time_zone) })
    .set({ version: quote.version + 1, updated_at: ctx.now() })
    .where('id', '=', quote.id)
    .execute();
  await record(ctx, validityExtended, quote.id, change);
}
