import { sql } from 'kysely';
import type { Link } from '../../../core/features/contracts/check-quote.ts';
import { yearlyNetOn } from '../../../core/features/contracts/entitlements.ts';
import { contractRenewed } from '../../../core/features/contracts/events.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { formatDecimal, parseDecimal } from '../../../core/foundation/money/decimal.ts';
import { sharesOf } from '../../../core/foundation/money/shares.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { refreshFigures } from './store-contract.ts';

/**
 * Each contract's part of the yearly net that a renewal booked: the lines that carry on its own, and a share of the new
 * lines in proportion to what it had up for renewal.
 */
async function retainedNets(ctx: Context, quote: Quote, { contracts, last_position }: Link): Promise<string[]> {
  const { rows } = await sql<{ contract_id: string | null; net: string }>`
    select predecessor.contract_id, sum(line.recurring_net) as net
    from contract_lines line left join contract_lines predecessor on predecessor.id = line.renews_line_id
    where line.quote_id = ${quote.id} group by predecessor.contract_id`.execute(ctx.db);
  const decimals = decimalsOf(quote.fields.currency_code);
  const carriedOn = (id: string | null): bigint =>
    parseDecimal(rows.find(({ contract_id }) => contract_id === id)?.net ?? '0', decimals);
  const dues = contracts.map(({ lines, end_date }) =>
    lines
      .filter(({ position }) => position <= last_position)
      .reduce((sum, line) => sum + parseDecimal(yearlyNetOn(line, end_date), decimals), 0n),
  );
  const totalDue = dues.reduce((sum, due) => sum + due, 0n);
  const shareOfNew = sharesOf(carriedOn(null), totalDue || BigInt(contracts.length));
  return contracts.map(({ id }, index) =>
    formatDecimal(carriedOn(id) + shareOfNew(totalDue ? (dues[index] ?? 0n) : 1n), decimals),
  );
}

/** Marks the contracts as renewed by a quote whose lines have just been booked, whatever products those are. */
export async function recordRenewal(
  ctx: Context,
  quote: Quote,
  link: Link,
  successor: { id: string; number: string },
): Promise<void> {
  const ids = link.contracts.map(({ id }) => id);
  const retained = await retainedNets(ctx, quote, link);
  await ctx.db
    .insertInto('contract_renewals')
    .values(
      ids.map((contract_id, index) => ({
        contract_id,
        quote_id: quote.id,
        successor_id: successor.id,
        is_remainder: link.joins !== null,
        last_position: link.last_position,
        retained_net: retained[index] ?? '0',
      })),
    )
    .execute();
  // A reason for not renewing is no longer true, and would hide any lines that this renewal has missed.
  await ctx.db
    .updateTable('contracts')
    .set({ non_renewal_reason: null, version: sql`version + 1` })
    .where('id', 'in', ids)
    .where('non_renewal_reason', 'is not', null)
    .execute();
  await refreshFigures(ctx, ids);
  for (const { id, number } of link.contracts)
    await record(ctx, contractRenewed, id, { number, quote_number: quote.number, successor_number: successor.number });
}
