import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Contract, ContractLine, ContractWithLines } from '../../../core/features/contracts/contract.ts';
import { netOfCredits } from '../../../core/features/contracts/net-of-credits.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { assignedValues } from '../../../core/reference/identity/roles.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { opportunityIsVisible, quoteIsVisible } from '../../quote/record/visibility.ts';
import { hasLateLines, ofCurrentRenewal, renewalState, SUCCESSOR_ID } from './renewal-state.ts';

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

function nameOfAccount(column: string): RawBuilder<string | null> {
  return sql`(select name from accounts party where party.id = ${sql.ref(`contracts.${column}`)})`;
}

/** Soonest end first. */
export function selectContracts(
  ctx: Context,
  from: ContractsQuery<object> = visibleContracts(ctx),
): ContractsQuery<Contract> {
  const visibleId = sql<
    string | null
  >`case when ${ctx.actor ? quoteIsVisible(ctx.actor) : sql`true`} then quotes.id end`;
  return from
    .select(['contracts.id', 'number', 'contracts.version', 'account_id', 'accounts.name as account_name'])
    .select(['contracts.partner_account_id', 'distributor_account_id', 'currency_code', 'start_date', 'end_date'])
    .select([
      'agreed_end_date',
      'uplift_cap_pct',
      'non_renewal_reason',
      'recurring_net',
      'open_net',
      SUCCESSOR_ID.as('successor_id'),
    ])
    .select([
      sql<Contract['owner']>`json_build_object('id', users.id, 'name', users.name, 'email', users.email)`.as('owner'),
      sql<boolean>`contracts.quote_id is null`.as('is_imported'),
      renewalState(ctx).as('renewal_state'),
      ofCurrentRenewal(ctx, visibleId).as('renewal_quote_id'),
      hasLateLines(ctx).as('has_late_lines'),
      nameOfAccount('partner_account_id').as('partner_name'),
      nameOfAccount('distributor_account_id').as('distributor_name'),
      sql<string | null>`(select max(sent_at) from renewal_reminders where contract_id = contracts.id)`.as(
        'reminded_at',
      ),
    ])
    .orderBy('end_date')
    .orderBy('number');
}

type StoredLine = Omit<ContractLine, 'credits'> & { contract_id: string; credits: ContractLine['credits'] | null };

/** What a stored line grants now. */
export function asHeld({ credits, ...line }: StoredLine, { currency_code }: Contract): ContractLine {
  return credits ? netOfCredits({ ...line, credits }, decimalsOf(currency_code)) : line;
}

/** In the order in which they were added, each with its credits. */
export function selectLines(
  ctx: Context,
  contractIds: readonly string[],
): SelectQueryBuilder<Database, never, StoredLine> {
  const renewedBy = sql<string | null>`(select quote_id from contract_lines where renews_line_id = line.id limit 1)`;
  const firstToSeeIt = sql`(select quote_id from contract_renewals
    where contract_id = line.contract_id and last_position >= line.position order by last_position, is_remainder limit 1)`;
  return ctx.db
    .selectFrom('contract_lines as line')
    .innerJoin('products', 'products.sku', 'line.sku')
    .select([
      'id',
      'position',
      'contract_id',
      'line.sku',
      'name',
      'origin',
      'line.calendar',
      'parent_id',
      'bundle_id',
      'option_path',
      'bundle_discount_pct',
      'entitlements',
    ])
    .select(['discount_pct', 'reseller_pct', 'distributor_pct', renewedBy.as('renewed_by')])
    .select(sql<string | null>`coalesce(${renewedBy}, ${firstToSeeIt})`.as('decided_by'))
    .select(
      sql<StoredLine['credits']>`(
        select jsonb_agg((credit.entitlements -> 0) || jsonb_build_object('position', credit.position) order by credit.position)
        from contract_lines credit where credit.credits_line_id = line.id)`.as('credits'),
    )
    .where(sql<boolean>`contract_id = any(${contractIds}::uuid[]) and credits_line_id is null`)
    .orderBy('position');
}

export async function withLines(ctx: Context, contracts: readonly Contract[]): Promise<ContractWithLines[]> {
  const ids = contracts.map(({ id }) => id);
  const byContract = groupBy(await selectLines(ctx, ids).execute(), ({ contract_id }) => contract_id);
  return contracts.map((contract) => ({
    ...contract,
    lines: (byContract.get(contract.id) ?? []).map((line) => asHeld(line, contract)),
  }));
}

/** Someone who acts on a contract that has just been reversed is told so, if they may see its quote. */
async function whyMissing(ctx: Context, ids: readonly string[]): Promise<AppError> {
  const reversed = await ctx.db
    .selectFrom('reversed_contracts')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(['reversed_contracts.number', 'quotes.number as quote_number'])
    .where(sql<boolean>`reversed_contracts.id = any(${ids}::uuid[])`)
    .where(ctx.actor && !can(ctx.actor, 'work_renewals') ? quoteIsVisible(ctx.actor) : sql<boolean>`true`)
    .executeTakeFirst();
  if (!reversed || ctx.actor?.partner_account_id) return notFound('contract');
  return new AppError(
    'CONFLICT',
    `The booking of ${reversed.number} has been reversed. The contract returns when ${reversed.quote_number} is booked again.`,
  );
}

/** Without their lines. It is refused unless the user may see every one. */
export async function loadContractHeaders(ctx: Context, ids: readonly string[]): Promise<Contract[]> {
  const contracts = await selectContracts(ctx)
    .where(sql<boolean>`contracts.id = any(${ids}::uuid[])`)
    .execute();
  if (contracts.length < new Set(ids).size) throw await whyMissing(ctx, ids);
  return contracts;
}

export async function loadContractHeader(ctx: Context, id: string): Promise<Contract> {
  const [contract] = await loadContractHeaders(ctx, [id]);
  if (!contract) throw notFound('contract');
  return contract;
}

export async function loadContracts(ctx: Context, ids: readonly string[]): Promise<ContractWithLines[]> {
  return withLines(ctx, await loadContractHeaders(ctx, ids));
}

export async function loadContract(ctx: Context, id: string): Promise<ContractWithLines> {
  const [contract] = await loadContracts(ctx, [id]);
  if (!contract) throw notFound('contract');
  return contract;
}

/** Locks the contracts' rows. To avoid deadlocks, lock a quote or its opportunity before its contracts. */
export async function lockContracts(ctx: Context, ids: readonly string[]): Promise<void> {
  await sql`select from contracts where id = any(${ids}::uuid[]) order by id for no key update`.execute(ctx.db);
}
