import { sql } from 'kysely';
import type { Link } from '../../../core/features/contracts/check-quote.ts';
import type { Purpose } from '../../../core/features/contracts/contract.ts';
import type { Usage } from '../../../core/features/contracts/true-up.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadContracts, lockContracts } from './load-contracts.ts';

export async function linkQuote(
  ctx: Context,
  quoteId: string,
  purpose: Purpose,
  contractIds: readonly string[],
  usage?: Usage,
): Promise<void> {
  await ctx.db.deleteFrom('contract_quotes').where('quote_id', '=', quoteId).execute();
  const rows = contractIds.map((contract_id) => ({
    contract_id,
    quote_id: quoteId,
    purpose,
    usage: usage && json(usage),
    last_position: sql<number>`(select coalesce(max(position), 0) from contract_lines where contract_id = ${contract_id})`,
  }));
  await ctx.db.insertInto('contract_quotes').values(rows).execute();
}

/** Null for a quote that concerns no contract. Whoever may see the quote may know this much, so it is not checked. */
export async function loadLink(ctx: Context, quoteId: string, { locks = false } = {}): Promise<Link | null> {
  const rows = await ctx.db.selectFrom('contract_quotes').selectAll().where('quote_id', '=', quoteId).execute();
  const [first] = rows;
  if (!first) return null;
  const ids = rows.map(({ contract_id }) => contract_id);
  if (locks) await lockContracts(ctx, ids);
  return { purpose: first.purpose, usage: first.usage, contracts: await loadContracts({ ...ctx, actor: null }, ids) };
}

/** A copy has its original's contracted prices, so it comes under the same checks. */
export async function copyContractLinks(ctx: Context, originalId: string, copyId: string): Promise<void> {
  await sql`
    insert into contract_quotes (contract_id, quote_id, purpose, usage, last_position)
    select contract_id, ${copyId}, purpose, usage, last_position from contract_quotes where quote_id = ${originalId}`.execute(
    ctx.db,
  );
}
