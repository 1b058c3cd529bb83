import { sql } from 'kysely';
import { contractBookingReversed } from '../../../core/features/contracts/events.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { restoreAgreedEnd } from './history/book-change.ts';
import { lockLinkedContracts } from './links.ts';
import { refreshFigures } from './store-contract.ts';

function builtOn(contractNumber: string, quotes: readonly { number: string }[]): AppError {
  const numbers = listOf(quotes.map(({ number }) => number));
  return new AppError(
    'CONFLICT',
    `${contractNumber} has later quotes that build on this. First reverse or archive ${numbers}.`,
  );
}

/**
 * Refuses while a quote that is not archived builds on a contract or, given a line's position, on the lines from
 * there on: a renewal, change or true-up worked out since they were added.
 */
export async function checkNothingBuildsOn(
  ctx: Context,
  contract: { id: string; number: string },
  fromPosition?: number,
): Promise<void> {
  const builders = await ctx.db
    .selectFrom('contract_quotes')
    .innerJoin('quotes', 'quotes.id', 'contract_quotes.quote_id')
    .select('quotes.number')
    .where('contract_id', '=', contract.id)
    .where('status_id', '<>', 'ARCHIVED')
    .$if(fromPosition !== undefined, (query) =>
      query.where('purpose', '<>', 'mid_term').where('last_position', '>=', fromPosition ?? 0),
    )
    .orderBy('quotes.number')
    .execute();
  if (builders.length > 0) throw builtOn(contract.number, builders);
}

/** A later renewal of the remaining lines relies on this renewal having dealt with the earlier ones. */
async function checkNoLaterRemainder(ctx: Context, quoteId: string): Promise<void> {
  const later = await ctx.db
    .selectFrom('contract_renewals as booked')
    .innerJoin('contract_quotes as link', 'link.contract_id', 'booked.contract_id')
    .innerJoin('contracts', 'contracts.id', 'booked.contract_id')
    .innerJoin('quotes', 'quotes.id', 'link.quote_id')
    .select(['quotes.number', 'contracts.number as contract_number'])
    .where((eb) => eb.and({ 'booked.quote_id': quoteId, is_remainder: true, purpose: 'renewal' }))
    .whereRef('link.last_position', '>', 'booked.last_position')
    .where('status_id', '<>', 'ARCHIVED')
    .orderBy('quotes.number')
    .execute();
  if (later[0]) throw builtOn(later[0].contract_number, later);
}

/** The contract that an early renewal has ended. Refuses if a later quote relies on that end date. */
async function contractEndedBy(ctx: Context, quoteId: string): Promise<{ id: string } | undefined> {
  const ended = await ctx.db
    .selectFrom('contract_quotes as link')
    .innerJoin('contracts', 'contracts.id', 'link.contract_id')
    .select(['contracts.id', 'number', 'end_date'])
    .where((eb) => eb.and({ 'link.quote_id': quoteId, purpose: 'renewal' }))
    .where('agreed_end_date', 'is not', null)
    .executeTakeFirst();
  if (!ended) return undefined;
  const later = await ctx.db
    .selectFrom('contract_quotes')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select('number')
    .where('contract_id', '=', ended.id)
    .where('status_id', '<>', 'ARCHIVED')
    .where(sql<boolean>`purpose <> 'renewal' and fields ->> 'contract_end_date' = ${ended.end_date}`)
    .orderBy('number')
    .execute();
  if (later.length > 0) throw builtOn(ended.number, later);
  return ended;
}

/** Removes the contract, and keeps what it should get back if its quote is booked again. */
async function setAside(ctx: Context, contractId: string): Promise<void> {
  await sql`
    with removed as (delete from contracts where id = ${contractId} returning *)
    insert into reversed_contracts select id, quote_id, number, owner_id, uplift_cap_pct, non_renewal_reason from removed`.execute(
    ctx.db,
  );
}

/** Removes what booking the quote added to contracts. It is refused while a later quote builds on that. */
export async function removeFromContracts(ctx: Context, quote: Pick<Quote, 'id' | 'number'>): Promise<void> {
  const contract = await ctx.db
    .selectFrom('contract_lines as line')
    .innerJoin('contracts', 'contracts.id', 'line.contract_id')
    .select(['contracts.id', 'contracts.number', 'contracts.quote_id', 'line.position'])
    .where('line.quote_id', '=', quote.id)
    // An early renewal has credited one contract and made another.
    .orderBy(sql`contracts.quote_id is distinct from ${quote.id}`)
    .orderBy('line.position')
    .limit(1)
    .executeTakeFirst();
  if (!contract) return;
  const concerned = await lockLinkedContracts(ctx, quote.id, [contract.id]);
  const madeIt = contract.quote_id === quote.id;
  await checkNothingBuildsOn(ctx, contract, madeIt ? undefined : contract.position);
  await checkNoLaterRemainder(ctx, quote.id);
  const endedEarly = madeIt ? await contractEndedBy(ctx, quote.id) : undefined;
  if (endedEarly) await restoreAgreedEnd(ctx, endedEarly.id);

  await ctx.db.deleteFrom('contract_renewals').where('quote_id', '=', quote.id).execute();
  if (madeIt) await setAside(ctx, contract.id);
  await ctx.db.deleteFrom('contract_lines').where('quote_id', '=', quote.id).execute();
  await refreshFigures(ctx, concerned);
  await record(ctx, contractBookingReversed, contract.id, { number: contract.number, quote_number: quote.number });
}
