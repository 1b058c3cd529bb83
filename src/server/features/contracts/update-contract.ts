import type { SelectQueryBuilder } from 'kysely';
import { contractRemoved, contractUpdated } from '../../../core/features/contracts/events.ts';
import { removeContract, updateContract } from '../../../core/features/contracts/operations.ts';
import { AppError, changedSinceLoaded, invalidField } from '../../../core/foundation/api/errors.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Person } from '../../../core/reference/identity/user.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Database } from '../../foundation/db/schema.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { loadContractHeader, lockContracts } from './load-contracts.ts';
import { checkNothingBuildsOn } from './reverse-booking.ts';

export function possibleOwners(ctx: Context): SelectQueryBuilder<Database, 'users', Person> {
  return ctx.db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('is_disabled', '=', false)
    .where('partner_account_id', 'is', null);
}

export const updateContractHandler = implement(updateContract, (ctx, { id, version, ...values }) =>
  inTransaction(ctx, async (ctx) => {
    await lockContracts(ctx, [id]);
    const before = await loadContractHeader(ctx, id);
    if (before.version !== version) throw changedSinceLoaded(before.number);
    const { owner_id, uplift_cap_pct: cap, non_renewal_reason: reason } = values;
    const changes: string[] = [];
    if (owner_id !== before.owner.id) {
      const owner = await possibleOwners(ctx)
        .where('id', '=', owner_id)
        .executeTakeFirstOrThrow(() => invalidField('owner_id', 'Choose an active colleague.'));
      changes.push(`owner ${owner.name}`);
    }
    if (cap !== before.uplift_cap_pct) {
      // A cap lowers the price of a renewal without anyone's approval.
      if (!can(ctx.actor, 'run_deal_desk'))
        throw new AppError('FORBIDDEN', "Only deal desk can change a contract's cap.");
      changes.push(cap === null ? 'no cap' : `uplift capped at ${cap}%`);
    }
    if (reason !== before.non_renewal_reason)
      changes.push(reason === null ? 'up for renewal again' : `not renewing, ${reason}`);
    if (changes.length === 0) return before;
    await ctx.db
      .updateTable('contracts')
      .set({ ...values, version: version + 1 })
      .where('id', '=', id)
      .execute();
    await record(ctx, contractUpdated, id, { number: before.number, changes });
    return loadContractHeader({ ...ctx, actor: null }, id);
  }),
);

export const removeContractHandler = implement(removeContract, (ctx, { id, reason }) =>
  inTransaction(ctx, async (ctx) => {
    await lockContracts(ctx, [id]);
    const contract = await loadContractHeader(ctx, id);
    await checkNothingBuildsOn(ctx, contract);
    await ctx.db
      .deleteFrom('contracts')
      .where('id', '=', id)
      .where('quote_id', 'is', null)
      .returning('id')
      .executeTakeFirstOrThrow(
        () => new AppError('CONFLICT', `${contract.number} was made by booking a quote. Reverse that booking instead.`),
      );
    await record(ctx, contractRemoved, id, { number: contract.number, reason });
    return null;
  }),
);
