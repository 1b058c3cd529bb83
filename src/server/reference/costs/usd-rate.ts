import { AppError } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { type Context, today } from '../../foundation/platform/context.ts';

/** What one unit of the currency is worth in USD on a day. Refuses when finance has set no rate. */
export async function usdRate(ctx: Context, currency: string, date: string = today(ctx)): Promise<string> {
  if (currency === 'USD') return '1';
  const rate = await ctx.db
    .selectFrom('exchange_rates')
    .select('usd_per_unit')
    .where('currency_code', '=', currency)
    .where('effective_from', '<=', date)
    .orderBy('effective_from', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (rate) return rate.usd_per_unit;
  throw new AppError(
    'REFUSED',
    `There is no exchange rate for ${currency} on ${formatDate(date)}. Ask finance to add one.`,
  );
}
