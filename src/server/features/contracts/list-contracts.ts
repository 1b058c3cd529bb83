import { type RawBuilder, sql } from 'kysely';
import {
  CONTRACTS_PER_PAGE,
  type ContractView,
  contractViewSchema,
  listContracts,
} from '../../../core/features/contracts/operations.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { holdsEveryWord } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today } from '../../foundation/platform/context.ts';
import { AWAITS_RENEWAL, selectContracts, visibleContracts } from './load-contracts.ts';

type Views = Record<ContractView, { count: number; recurring_usd: string }>;

function isIn(view: ContractView, date: string): RawBuilder<boolean> {
  if (view === 'all') return sql`true`;
  if (view === 'overdue') return sql`(contracts.end_date < ${date} and ${AWAITS_RENEWAL})`;
  return sql`(contracts.end_date between ${date} and ${addDays(date, Number(view))} and contracts.recurring_net > 0)`;
}

function summaryOf(view: ContractView, date: string): RawBuilder<unknown> {
  const within = sql`filter (where ${isIn(view, date)})`;
  return sql`${sql.lit(view)}, json_build_object('count', count(*) ${within},
    'recurring_usd', coalesce(sum(round(recurring_net * usd_rate, 2)) ${within}, 0.00)::text)`;
}

export const listContractsHandler = implement(listContracts, async (ctx, { view, text, is_mine, page }) => {
  const date = today(ctx);
  let matching = visibleContracts(ctx);
  if (is_mine) matching = matching.where('owner_id', '=', ctx.actor.id);
  if (text) matching = matching.where(holdsEveryWord(text, ['number', 'accounts.name', 'users.name']));
  const summaries = contractViewSchema.options.map((each) => summaryOf(each, date));
  const { views } = await matching
    .select(sql<Views>`json_build_object(${sql.join(summaries)})`.as('views'))
    .executeTakeFirstOrThrow();
  const contracts = await selectContracts(ctx, matching.where(isIn(view, date)))
    .limit(CONTRACTS_PER_PAGE)
    .offset(page * CONTRACTS_PER_PAGE)
    .execute();
  return { today: date, contracts, views };
});
