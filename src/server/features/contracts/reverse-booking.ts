import { contractBookingReversed } from '../../../core/features/contracts/events.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLink } from './links.ts';
import { lockContracts } from './load-contracts.ts';
import { refreshFigures } from './store-contract.ts';

/**
 * Refuses while a quote that is not archived builds on a contract or, given a line's position, on the lines from
 * there on: a renewal or true-up worked out since they were added.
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
  if (builders.length === 0) return;
  const numbers = listOf(builders.map(({ number }) => number));
  throw new AppError(
    'CONFLICT',
    `${contract.number} has later quotes that build on this. First reverse or archive ${numbers}.`,
  );
}

/** Removes what booking the quote added to contracts. It is refused while a later quote builds on that. */
export async function removeFromContracts(ctx: Context, quoteId: string): Promise<void> {
  const contract = await ctx.db
    .selectFrom('contract_lines as line')
    .innerJoin('contracts', 'contracts.id', 'line.contract_id')
    .innerJoin('quotes', 'quotes.id', 'line.quote_id')
    .select([
      'contracts.id',
      'contracts.number',
      'contracts.quote_id',
      'line.position',
      'quotes.number as quote_number',
    ])
    .where('line.quote_id', '=', quoteId)
    .orderBy('line.position')
    .limit(1)
    .executeTakeFirst();
  if (!contract) return;
  const linked = (await loadLink(ctx, quoteId))?.contracts.map(({ id }) => id) ?? [];
  await lockContracts(ctx, [contract.id, ...linked]);
  const madeIt = contract.quote_id === quoteId;
  await checkNothingBuildsOn(ctx, contract, madeIt ? undefined : contract.position);
  if (madeIt) await ctx.db.deleteFrom('contracts').where('id', '=', contract.id).execute();
  else await ctx.db.deleteFrom('contract_lines').where('quote_id', '=', quoteId).execute();
  await refreshFigures(ctx, linked);
  await record(ctx, contractBookingReversed, contract.id, {
    number: contract.number,
    quote_number: contract.quote_number,
  });
}
