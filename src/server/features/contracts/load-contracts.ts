import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Contract, ContractWithLines, RenewalState } from '../../../core/features/contracts/contract.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { assignedValues } from '../../../core/reference/identity/roles.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { quoteIsExpired } from '../../quote/record/load-quote.ts';
import { opportunityIsVisible, quoteIsVisible } from '../../quote/record/visibility.ts';

type ContractsQuery<Row> = SelectQueryBuilder<Database, 'contracts' | 'accounts' | 'users', Row>;

/** A condition on `accounts`: staff see the contracts of an account that they cover, or have a deal with. */
export function accountIsVisible(actor: Actor): RawBuilder<boolean> {
  if (!can(actor, 'see_internal_details')) return sql`false`;
  if (can(actor, 'see_all_quotes')) return sql`true`;
  return sql`(accounts.region = any(${assignedValues(actor.roles, 'REGION')}::text[])
    or accounts.id = any(${assignedValues(actor.roles, 'ACCOUNT')}::text[])
    or accounts.id in (select account_id from contracts owned where owned.owner_id = ${actor.id})
    or exists (select from opportunities where opportunities.account_id = accounts.id and ${opportunityIsVisible(actor)}))`;
}

/** A context without a user, such as a job's, sees all. */
export function visibleContracts(ctx: Context): ContractsQuery<object> {
  return ctx.db
    .selectFrom('contracts')
    .innerJoin('accounts', 'accounts.id', 'contracts.account_id')
    .innerJoin('users', 'users.id', 'contracts.owner_id')
    .where(ctx.actor ? accountIsVisible(ctx.actor) : sql<boolean>`true`);
}

/** Something of it recurs, and its renewal has been neither booked nor given up. */
export const AWAITS_RENEWAL = sql<boolean>`(contracts.recurring_net > 0 and contracts.retained_net is null
  and contracts.non_renewal_reason is null)`;

function ofFurthestRenewal(ctx: Context, value: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql`(select ${value} from contract_quotes join quotes on quotes.id = contract_quotes.quote_id
    where contract_id = contracts.id and purpose = 'renewal' and status_id <> 'ARCHIVED'
      and (status_id <> 'COMPLETED' or contracts.retained_net is not null)
    order by ${quoteIsExpired(ctx)},
      array_position(array['COMPLETED', 'ACCEPTED', 'APPROVED', 'PENDING_APPROVAL'], status_id), quotes.number desc
    limit 1)`;
}

function renewalState(ctx: Context): RawBuilder<RenewalState> {
  const ofQuote = sql`case when ${quoteIsExpired(ctx)} then 'draft' when status_id = 'PENDING_APPROVAL' then 'pending'
    when status_id in ('APPROVED', 'ACCEPTED') then lower(status_id) else 'draft' end`;
  return sql`case when contracts.retained_net is not null then 'renewed'
    when contracts.non_renewal_reason is not null then 'not_renewing'
    else coalesce(${ofFurthestRenewal(ctx, ofQuote)},
      case when contracts.recurring_net > 0 then 'open' else 'nothing_recurs' end) end`;
}

/** Soonest end first. */
export function selectContracts(
  ctx: Context,
  from: ContractsQuery<object> = visibleContracts(ctx),
): ContractsQuery<Contract> {
  const visibleId = ctx.actor ? sql`case when ${quoteIsVisible(ctx.actor)} then quotes.id end` : sql`quotes.id`;
  return from
    .select(['contracts.id', 'number', 'contracts.version', 'account_id', 'accounts.name as account_name'])
    .select(['contracts.partner_account_id', 'distributor_account_id', 'currency_code', 'start_date', 'end_date'])
    .select(['uplift_cap_pct', 'non_renewal_reason', 'recurring_net'])
    .select([
      sql<Contract['owner']>`json_build_object('id', users.id, 'name', users.name, 'email', users.email)`.as('owner'),
      sql<boolean>`contracts.quote_id is null`.as('is_imported'),
      renewalState(ctx).as('renewal_state'),
      ofFurthestRenewal(ctx, visibleId).as('renewal_quote_id'),
      sql<string | null>`(select max(sent_at) from renewal_reminders where contract_id = contracts.id)`.as(
        'reminded_at',
      ),
    ])
    .orderBy('end_date')
    .orderBy('number');
}

export async function withLines(ctx: Context, contracts: readonly Contract[]): Promise<ContractWithLines[]> {
  const lines = await ctx.db
    .selectFrom('contract_lines as line')
    .innerJoin('products', 'products.sku', 'line.sku')
    .select(['id', 'contract_id', 'line.sku', 'name', 'origin', 'line.calendar', 'parent_id', 'entitlements'])
    .select(['discount_pct', 'reseller_pct', 'distributor_pct'])
    .select(
      sql<string | null>`(select quote_id from contract_lines where renews_line_id = line.id limit 1)`.as('renewed_by'),
    )
    .where(sql<boolean>`contract_id = any(${contracts.map(({ id }) => id)}::uuid[])`)
    .orderBy('position')
    .execute();
  const byContract = groupBy(lines, ({ contract_id }) => contract_id);
  return contracts.map((contract) => ({ ...contract, lines: byContract.get(contract.id) ?? [] }));
}

/** Not found unless the user may see every one. */
export async function loadContracts(ctx: Context, ids: readonly string[]): Promise<ContractWithLines[]> {
  const contracts = await selectContracts(ctx)
    .where(sql<boolean>`contracts.id = any(${ids}::uuid[])`)
    .execute();
  if (contracts.length < new Set(ids).size) throw notFound('contract');
  return withLines(ctx, contracts);
}

export async function loadContract(ctx: Context, id: string): Promise<ContractWithLines> {
  const [contract] = await loadContracts(ctx, [id]);
  if (!contract) throw notFound('contract');
  return contract;
}

/** Quotes that concern the same contract take turns on its row. Lock a quote before its contracts. */
export async function lockContracts(ctx: Context, ids: readonly string[]): Promise<void> {
  await sql`select from contracts where id = any(${ids}::uuid[]) order by id for no key update`.execute(ctx.db);
}
