import { sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { globalAccountDeleted, globalAccountSaved } from '../../../core/reference/channel/events.ts';
import {
  deleteGlobalAccount,
  listGlobalAccounts,
  saveGlobalAccount,
} from '../../../core/reference/channel/global-accounts.ts';
import { record } from '../../foundation/audit/record.ts';
import { isUniqueViolation } from '../../foundation/db/failures.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { possibleManagers } from './choices.ts';
import { stale } from './stale.ts';

async function setMembers(ctx: Context, id: string, memberIds: readonly string[]): Promise<void> {
  await ctx.db.deleteFrom('global_account_members').where('global_account_id', '=', id).execute();
  if (memberIds.length === 0) return;
  const customers = await ctx.db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where(sql<boolean>`id = any(${memberIds}::text[])`)
    .where('kind', '=', 'CUSTOMER')
    .execute();
  if (customers.length < new Set(memberIds).size) throw invalidField('member_ids', 'Every member must be a customer.');
  const joined = await ctx.db
    .insertInto('global_account_members')
    .values(customers.map((customer) => ({ account_id: customer.id, global_account_id: id })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('account_id')
    .execute();
  const taken = customers.find((customer) => !joined.some(({ account_id }) => account_id === customer.id));
  if (taken) throw invalidField('member_ids', `${taken.name} already belongs to another global account.`);
}

export const globalAccountHandlers = [
  implement(listGlobalAccounts, (ctx) =>
    ctx.db
      .selectFrom('global_accounts')
      .selectAll()
      .select((eb) => [
        jsonObjectFrom(eb.selectFrom('users').select(['id', 'name']).whereRef('users.id', '=', 'manager_id')).as(
          'manager',
        ),
        jsonArrayFrom(
          eb
            .selectFrom('global_account_members')
            .innerJoin('accounts', 'accounts.id', 'account_id')
            .select(['accounts.id', 'accounts.name'])
            .whereRef('global_account_id', '=', 'global_accounts.id')
            .orderBy('accounts.name'),
        ).as('members'),
      ])
      .orderBy('name')
      .execute(),
  ),

  implement(saveGlobalAccount, (ctx, { id, version = 0, member_ids, ...account }) =>
    inTransaction(ctx, async (ctx) => {
      if (account.manager_id) {
        await possibleManagers(ctx)
          .where('id', '=', account.manager_id)
          .executeTakeFirstOrThrow(() => invalidField('manager_id', 'Choose an active global account manager.'));
      }
      const writing = id
        ? ctx.db
            .updateTable('global_accounts')
            .set({ ...account, version: version + 1 })
            .where('id', '=', id)
            .where('version', '=', version)
            .returning('id')
            .executeTakeFirstOrThrow(() => stale('global account'))
        : ctx.db.insertInto('global_accounts').values(account).returning('id').executeTakeFirstOrThrow();
      const saved = await writing.catch((error: unknown) => {
        throw isUniqueViolation(error) ? invalidField('name', 'Another global account has this name.') : error;
      });
      await setMembers(ctx, saved.id, member_ids);
      await record(ctx, globalAccountSaved, saved.id, { ...account, member_ids });
      return saved;
    }),
  ),

  implement(deleteGlobalAccount, (ctx, { id, version }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db
        .deleteFrom('global_accounts')
        .where('id', '=', id)
        .where('version', '=', version)
        .returning('name')
        .executeTakeFirstOrThrow(() => stale('global account'));
      await record(ctx, globalAccountDeleted, id, deleted);
      return null;
    }),
  ),
];
