import { sql } from 'kysely';
import type * as z from 'zod';
import type { ContractQuote, Holding } from '../../../core/features/contracts/contract.ts';
import {
  type AccountOverview,
  getAccountContracts,
  getAccountOverview,
  getContract,
  LINES_PER_PAGE,
  listContractLines,
  listHoldings,
} from '../../../core/features/contracts/operations.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inSnapshot, today, type UserContext } from '../../foundation/platform/context.ts';
import { quoteIsCountered, quoteIsExpired } from '../../quote/record/load-quote.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import {
  accountIsVisible,
  asHeld,
  loadContract,
  loadContractHeader,
  selectContracts,
  selectLines,
  withLines,
} from './load-contracts.ts';

async function quotesOf(ctx: UserContext, contractIds: string[]): Promise<ContractQuote[]> {
  const { rows } = await sql<ContractQuote>`
    select quotes.id, contract_id, number, purpose, status_id, ${quoteIsExpired(ctx)} as is_expired,
      ${quoteIsCountered(ctx)} as is_countered, net
    from quotes join (
      select contract_id, quote_id, purpose from contract_quotes union all select id, quote_id, null from contracts
    ) link on link.quote_id = quotes.id
    where contract_id = any(${contractIds}::uuid[]) and status_id <> 'ARCHIVED' and ${quoteIsVisible(ctx.actor)}
    order by quotes.created_at, number`.execute(ctx.db);
  return rows;
}

function visibleAccount(ctx: UserContext, accountId: string): Promise<{ name: string }> {
  return ctx.db
    .selectFrom('accounts')
    .select('name')
    .where('id', '=', accountId)
    .where(accountIsVisible(ctx.actor))
    .executeTakeFirstOrThrow(() => notFound('account'));
}

async function overviewOf(ctx: UserContext, accountId: string): Promise<AccountOverview> {
  const account = await visibleAccount(ctx, accountId);
  const contracts = await selectContracts(ctx).where('account_id', '=', accountId).execute();
  const ids = contracts.map(({ id }) => id);
  return { today: today(ctx), account_name: account.name, contracts, quotes: await quotesOf(ctx, ids) };
}

export const getAccountOverviewHandler = implement(getAccountOverview, (ctx, { account_id }) =>
  inSnapshot(ctx, (ctx) => overviewOf(ctx, account_id)),
);

export const getAccountContractsHandler = implement(getAccountContracts, (ctx, { account_id }) =>
  inSnapshot(ctx, async (ctx) => {
    const overview = await overviewOf(ctx, account_id);
    return { ...overview, contracts: await withLines(ctx, overview.contracts) };
  }),
);

export const getContractHandler = implement(getContract, (ctx, { id }) =>
  inSnapshot(ctx, (ctx) => loadContract(ctx, id)),
);

export const listContractLinesHandler = implement(listContractLines, (ctx, { id, page }) =>
  inSnapshot(ctx, async (ctx) => {
    const contract = await loadContractHeader(ctx, id);
    const lines = await selectLines(ctx, [id])
      .limit(LINES_PER_PAGE)
      .offset(page * LINES_PER_PAGE)
      .execute();
    const { count } = await ctx.db
      .selectFrom('contract_lines')
      .select(sql<number>`count(*)`.as('count'))
      .where('contract_id', '=', id)
      .where('credits_line_id', 'is', null)
      .executeTakeFirstOrThrow();
    return { lines: lines.map((line) => asHeld(line, contract)), count };
  }),
);

/** What was bought once stays owned after its contract has ended. */
export async function loadHoldings(
  ctx: Context,
  { account_id, on, beside_contract_id, page, page_size }: z.output<typeof listHoldings.input>,
): Promise<{ holdings: Holding[]; count: number }> {
  const isAsked = beside_contract_id
    ? sql`contracts.id <> ${beside_contract_id} and sku in (
        select sku from contract_lines join contracts on contracts.id = contract_id
        where contract_id = ${beside_contract_id} and account_id = ${account_id})`
    : sql`true`;
  const { rows } = await sql<Holding & { count: number }>`
    select sku, name, sum(held.quantity)::bigint as quantity, min(until) as until,
      array_agg(distinct number) as contract_numbers, count(*) over () as count
    from (
      select sku, number, granted.* from contracts
      cross join lateral (
        select line.sku, line.calendar, jsonb_agg(given) as entitlements
        from contract_lines entry join contract_lines line on line.id = coalesce(entry.credits_line_id, entry.id)
        cross join jsonb_array_elements(entry.entitlements) given
        where entry.contract_id = contracts.id
        -- A change or a true-up books a line for each year, and together they are one purchase.
        group by line.sku, line.calendar, case when line.origin in ('change', 'true_up') then line.quote_id else line.id end
      ) purchase
      cross join lateral (
        with entitlement as (
          select * from jsonb_to_recordset(purchase.entitlements) as given (start_date date, end_date date, quantity bigint)
        ), last_days as (
          select end_date as day from entitlement union select start_date - 1 from entitlement where quantity < 0
        )
        select sum(quantity) filter (where start_date <= ${on} and (calendar = 'ONE_TIME' or end_date >= ${on})) as quantity,
          (select max(day) from last_days where calendar is distinct from 'ONE_TIME'
            and (select sum(quantity) from entitlement where day between start_date and end_date) > 0) as until
        from entitlement
      ) granted
      where account_id = ${account_id} and ${isAsked} and granted.quantity > 0
    ) held join products using (sku)
    group by sku, name order by sku offset ${page * page_size} limit ${page_size}`.execute(ctx.db);
  return { holdings: rows, count: rows[0]?.count ?? 0 };
}

export const listHoldingsHandler = implement(listHoldings, async (ctx, asked) => {
  await visibleAccount(ctx, asked.account_id);
  return loadHoldings(ctx, asked);
});
