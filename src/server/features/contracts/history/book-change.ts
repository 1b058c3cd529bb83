import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ContractWithLines, Entitlement } from '../../../../core/features/contracts/contract.ts';
import { entitlementOn } from '../../../../core/features/contracts/entitlements.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import type { Credit } from '../../../../core/quote/changes/contract-change.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { onLastDay } from './last-day.ts';

const CREDITS_PER_INSERT = 200;

/** Adds each credit to the contract's history, as a line of negative units that points to the line that it credits. */
export async function addCredits(
  ctx: Context,
  contract: ContractWithLines,
  credits: readonly Credit[],
  quote_id: string,
): Promise<void> {
  const lines = new Map(contract.lines.map((line) => [line.id, line]));
  const rows = credits.flatMap(({ contract_line_id, quantity, start_date, end_date, amounts, yearly_net }) => {
    const line = lines.get(contract_line_id);
    if (!line) throw new Error(`${contract.number} has no line ${contract_line_id} to credit.`);
    const { sku, calendar, discount_pct, reseller_pct, distributor_pct } = line;
    const unit_price = entitlementOn(line, start_date)?.unit_price ?? '0';
    const entitlement: Entitlement = {
      start_date,
      end_date,
      quantity: -quantity,
      unit_price,
      net: amounts.net,
      yearly_net,
    };
    return {
      id: randomUUID(),
      contract_id: contract.id,
      quote_id,
      origin: 'change' as const,
      credits_line_id: line.id,
      sku,
      calendar,
      discount_pct,
      reseller_pct,
      distributor_pct,
      entitlements: json([entitlement]),
      recurring_net: end_date === contract.end_date ? (yearly_net ?? '0') : '0',
    };
  });
  for (const batch of batchesOf(rows, CREDITS_PER_INSERT))
    await ctx.db.insertInto('contract_lines').values(batch).execute();
}

/** Each line's `recurring_net` is that of the contract's last day, so it follows when that day moves. */
async function refreshLastDay(ctx: Context, contractId: string): Promise<void> {
  await sql`
    update contract_lines set recurring_net = ${onLastDay('contract_lines', 'yearly_net')}
    from contracts where contracts.id = contract_id and contract_id = ${contractId}`.execute(ctx.db);
}

/** Ends a contract on an earlier day, and keeps the day that was agreed. */
export async function endEarly(ctx: Context, { id, end_date }: ContractWithLines): Promise<void> {
  await sql`
    update contracts set agreed_end_date = end_date, end_date = ${end_date}, version = version + 1
    where id = ${id}`.execute(ctx.db);
  await refreshLastDay(ctx, id);
}

export async function restoreAgreedEnd(ctx: Context, contractId: string): Promise<void> {
  await sql`
    update contracts set end_date = agreed_end_date, agreed_end_date = null, version = version + 1
    where id = ${contractId}`.execute(ctx.db);
  await refreshLastDay(ctx, contractId);
}
