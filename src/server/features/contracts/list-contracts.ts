import { type RawBuilder, sql } from 'kysely';
import {
  CONTRACTS_PER_PAGE,
  type ContractView,
  contractViewSchema,
  listContracts,
  type ViewSummary,
} from '../../../core/features/contracts/operations.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { holdsEveryWord } from '../../foundation/db/matching.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today } from '../../foundation/platform/context.ts';
import { selectContracts, visibleContracts } from './load-contracts.ts';
import { AWAITS_RENEWAL } from './renewal-state.ts';

type Views = Record<ContractView, ViewSummary>;

function isIn(view: ContractView, date: string): RawBuilder<boolean> {
  if (view === 'all') return sql`true`;
  if (view === 'overdue') return sql`(contracts.end_date < ${date} and ${AWAITS_RENEWAL})`;
  return sql`(contracts.end_date between ${date} and ${addDays(date, Number(view))}
    and (contracts.open_net is not null or contracts.retained_net is not null))`;
}

/** What a renewal has passed to a successor is counted there, so each figure adds up only what is still open. */
function summaryOf(view: ContractView, date: string): RawBuilder<unknown> {
  const among = (condition: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`filter (where ${isIn(view, date)} and ${condition})`;
  const usd = (condition: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`coalesce(sum(round(open_net * usd_rate, 2)) ${among(condition)}, 0.00)::text`;
  return sql`${sql.lit(view)}, json_build_object(
    'count', count(*) ${among(sql`true`)},
    'renewed_count', count(*) ${among(sql`retained_net is not null and not ${AWAITS_RENEWAL}`)},
    'recurring_usd', ${usd(sql`true`)},
    'open_count', count(*) ${among(AWAITS_RENEWAL)},
    'open_usd', ${usd(AWAITS_RENEWAL)})`;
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
  const contracts = await selectContracts(ctx, matching.where(isIn(view, date)).orderBy(AWAITS_RENEWAL, 'desc'))
    .limit(CONTRACTS_PER_PAGE)
    .offset(page * CONTRACTS_PER_PAGE)
    .execute();
  return { today: date, contracts, views };
});
