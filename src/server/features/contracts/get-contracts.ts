import { sql } from 'kysely';
import type { ContractQuote } from '../../../core/features/contracts/contract.ts';
import { getAccountContracts, getContract } from '../../../core/features/contracts/operations.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inSnapshot, today, type UserContext } from '../../foundation/platform/context.ts';
import { quoteIsExpired } from '../../quote/record/load-quote.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import { accountIsVisible, loadContract, selectContracts, withLines } from './load-contracts.ts';

async function quotesOf(ctx: UserContext, contractIds: string[]): Promise<ContractQuote[]> {
  const { rows } = await sql<ContractQuote>`
    select quotes.id, contract_id, number, purpose, status_id, ${quoteIsExpired(ctx)} as is_expired, net
    from quotes join (
      select contract_id, quote_id, purpose from contract_quotes union all select id, quote_id, null from contracts
    ) link on link.quote_id = quotes.id
    where contract_id = any(${contractIds}::uuid[]) and status_id <> 'ARCHIVED' and ${quoteIsVisible(ctx.actor)}
    order by quotes.created_at, number`.execute(ctx.db);
  return rows;
}

export const getAccountContractsHandler = implement(getAccountContracts, (ctx, { account_id }) =>
  inSnapshot(ctx, async (ctx) => {
    const account = await ctx.db
      .selectFrom('accounts')
      .select('name')
      .where('id', '=', account_id)
      .where(accountIsVisible(ctx.actor))
      .executeTakeFirstOrThrow(() => notFound('account'));
    const contracts = await selectContracts(ctx).where('account_id', '=', account_id).execute();
    return {
      today: today(ctx),
      account_name: account.name,
      contracts: await withLines(ctx, contracts),
      quotes: await quotesOf(
        ctx,
        contracts.map(({ id }) => id),
      ),
    };
  }),
);

export const getContractHandler = implement(getContract, (ctx, { id }) => loadContract(ctx, id));
