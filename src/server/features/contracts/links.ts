import { type InsertObject, sql } from 'kysely';
import { endedBefore } from '../../../core/features/contracts/changes/effective-day.ts';
import type { Link } from '../../../core/features/contracts/check-quote.ts';
import type { Contract, Purpose } from '../../../core/features/contracts/contract.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadContractHeader, loadContracts, lockContracts } from './load-contracts.ts';

/** Records which contracts a draft concerns, and the position of their newest line. The caller has locked them. */
export async function linkQuote(
  ctx: Context,
  quoteId: string,
  {
    purpose,
    contracts,
    usage,
    joins,
  }: Pick<Link, 'purpose'> & Partial<Pick<Link, 'usage' | 'joins'>> & { contracts: readonly Contract[] },
): Promise<void> {
  const rowFor = ({ id }: Contract, purpose: Purpose): InsertObject<Database, 'contract_quotes'> => ({
    contract_id: id,
    quote_id: quoteId,
    purpose,
    usage: usage && json(usage),
    last_position: sql<number>`(select coalesce(max(position), 0) from contract_lines where contract_id = ${id})`,
  });
  // The remaining lines of a renewed contract are linked to its successor as an ordinary addition.
  const rows = [
    ...contracts.map((contract) => rowFor(contract, purpose)),
    ...(joins ? [rowFor(joins, 'mid_term')] : []),
  ];
  await ctx.db.deleteFrom('contract_quotes').where('quote_id', '=', quoteId).execute();
  await ctx.db.insertInto('contract_quotes').values(rows).execute();
}

/** Locks the contracts that a quote concerns, and any others given, and returns the ids of them all. */
export async function lockLinkedContracts(
  ctx: Context,
  quoteId: string,
  others: readonly string[] = [],
): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('contract_quotes')
    .select('contract_id')
    .where('quote_id', '=', quoteId)
    .execute();
  const ids = [...rows.map(({ contract_id }) => contract_id), ...others];
  if (ids.length > 0) await lockContracts(ctx, ids);
  return ids;
}

async function loadChange(ctx: Context, quoteId: string): Promise<Link['change']> {
  const { change } = await ctx.db
    .selectFrom('quotes')
    .select(sql<Link['change']>`basis -> 'change'`.as('change'))
    .where('id', '=', quoteId)
    .executeTakeFirstOrThrow();
  return change;
}

/** Null for a quote that concerns no contract. Whoever may see the quote may know this much, so it is not checked. */
export async function loadLink(ctx: Context, quoteId: string): Promise<Link | null> {
  const rows = await ctx.db.selectFrom('contract_quotes').selectAll().where('quote_id', '=', quoteId).execute();
  const main = rows.find(({ purpose }) => purpose === 'renewal') ?? rows[0];
  if (!main) return null;
  const own = rows.filter(({ purpose }) => purpose === main.purpose);
  const joined = rows.find(({ purpose }) => purpose !== main.purpose);
  const unchecked = { ...ctx, actor: null };
  const contracts = await loadContracts(
    unchecked,
    own.map(({ contract_id }) => contract_id),
  );
  const change = await loadChange(ctx, quoteId);
  return {
    purpose: main.purpose,
    usage: main.usage,
    change,
    contracts:
      change?.kind === 'early_renewal'
        ? contracts.map((contract) => endedBefore(contract, change.effective_date))
        : contracts,
    last_position: Math.max(...own.map(({ last_position }) => last_position)),
    joins: joined ? await loadContractHeader(unchecked, joined.contract_id) : null,
  };
}

/** A copy has its original's contracted prices, so it comes under the same checks. */
export async function copyContractLinks(ctx: Context, originalId: string, copyId: string): Promise<void> {
  await lockLinkedContracts(ctx, originalId);
  await sql`
    insert into contract_quotes (contract_id, quote_id, purpose, usage, last_position)
    select contract_id, ${copyId}, purpose, usage, last_position from contract_quotes where quote_id = ${originalId}`.execute(
    ctx.db,
  );
}
