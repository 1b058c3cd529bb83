import { randomUUID } from 'node:crypto';
import type { Growth } from '../../../core/features/contracts/changes/later-steps.ts';
import type { Link } from '../../../core/features/contracts/check-quote.ts';
import type { Contract, ContractLine, ContractWithLines } from '../../../core/features/contracts/contract.ts';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import type { RenewalScope } from '../../../core/features/contracts/operations.ts';
import {
  renewableLines,
  renewalLines,
  type RenewalPolicy,
  renewalStart,
} from '../../../core/features/contracts/renewal.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { parseDecimal } from '../../../core/foundation/money/decimal.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { lastDayOf } from '../../../core/reference/pricing/model/periods.ts';
import { MAX_MONTHS } from '../../../core/reference/pricing/model/types.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import type { TermFields } from '../../../core/reference/quote-fields/term.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { loadPricedProducts } from '../../reference/catalog/priced-products.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { loadContractHeaders, loadContracts, lockContracts } from './load-contracts.ts';
import { productsOnSale } from './successors.ts';

/**
 * Locks and loads the contracts. For a partly renewed one, it also loads the successor that its remaining lines would
 * join.
 */
export async function loadForRenewal(
  ctx: Context,
  ids: readonly string[],
): Promise<{ contracts: ContractWithLines[]; joins: Contract | null }> {
  const successorsOf = (contracts: readonly Contract[]): string[] =>
    contracts.flatMap(({ successor_id }) => successor_id ?? []);
  await lockContracts(ctx, [...ids, ...successorsOf(await loadContractHeaders(ctx, ids))]);
  const contracts = await loadContracts(ctx, ids);
  const [joins = null] = await loadContractHeaders({ ...ctx, actor: null }, successorsOf(contracts));
  return { contracts, joins };
}

/** The term of a renewal of these contracts, which come soonest end first. Refuses what cannot be renewed together. */
export function renewalTerm(
  ctx: UserContext,
  { contracts, joins }: Pick<Link, 'contracts' | 'joins'>,
  { end_date, months }: RenewalScope,
): TermFields {
  const differIn = (key: 'account_id' | 'currency_code' | 'end_date'): boolean =>
    new Set(contracts.map((contract) => contract[key])).size > 1;
  if (differIn('account_id')) throw invalidField('contract_ids', 'Choose contracts of one account.');
  if (differIn('currency_code')) throw invalidField('contract_ids', 'Choose contracts in one currency.');
  const spent = contracts.find((contract) => renewableLines(contract).length === 0);
  if (spent) throw new AppError('CONFLICT', `${spent.number} has nothing left to renew.`);

  const contract_start_date = renewalStart(contracts);
  if (joins) {
    const renewed = contracts.find(({ successor_id }) => successor_id === joins.id);
    if (contracts.length > 1)
      throw invalidField(
        'contract_ids',
        `What is left of ${renewed?.number} joins its successor, ${joins.number}. Renew it by itself.`,
      );
    return { contract_start_date, contract_length: null, contract_end_date: joins.end_date };
  }
  if (end_date === undefined) {
    if (differIn('end_date'))
      throw invalidField('end_date', 'These contracts end on different days. Give them a common end.');
    return { contract_start_date, contract_length: months, contract_end_date: null };
  }
  if (!can(ctx.actor, 'create_coterm_quote'))
    throw new AppError('FORBIDDEN', 'Your roles do not allow co-terms. Ask deal desk.');
  const outlasting = contracts.findLast((contract) => contract.end_date >= end_date);
  if (outlasting)
    throw invalidField(
      'end_date',
      `Choose a day after ${formatDate(outlasting.end_date)}, when ${outlasting.number} ends.`,
    );
  const latest = lastDayOf(contract_start_date, MAX_MONTHS);
  if (end_date > latest)
    throw invalidField('end_date', `Choose ${formatDate(latest)} at the latest, 60 months after the start.`);
  return { contract_start_date, contract_length: null, contract_end_date: end_date };
}

/** The annual support product without a price of its own. */
async function ownedSupportSku(ctx: Context, currency: string): Promise<string | null> {
  const candidates = await ctx.db
    .selectFrom('products')
    .select('sku')
    .where((eb) =>
      eb.and({
        delivery_type: 'SUPPORT',
        calendar: 'ANNUAL',
        percent_of_parent: false,
        is_retired: false,
        is_free: false,
      }),
    )
    .execute();
  const priced = await loadPricedProducts(
    ctx,
    candidates.map(({ sku }) => sku),
    currency,
  );
  return priced.find(({ list_price }) => list_price !== undefined && parseDecimal(list_price) === 0n)?.sku ?? null;
}

/** A replacement must be paid for in the same way, or the contract's price would mean nothing for it. */
async function replacementsFor(ctx: Context, lines: readonly ContractLine[]): Promise<RenewalPolicy['replacements']> {
  const onSale = await productsOnSale(
    ctx,
    lines.map(({ sku }) => sku),
  );
  return new Map(
    lines.flatMap(({ sku, calendar }) => {
      const product = onSale.get(sku);
      const fits =
        product &&
        (calendar ? !product.percent_of_parent && product.calendar !== 'ONE_TIME' : product.percent_of_parent);
      return fits ? [[sku, product]] : [];
    }),
  );
}

interface Renewing {
  /** The yearly uplift in a draft's own price basis. */
  keptUplift?: string;
  /** For an early renewal of one contract, the growth that it carries over. */
  growth?: readonly Growth[];
}

export async function linesRenewing(
  ctx: Context,
  contracts: readonly ContractWithLines[],
  fields: QuoteFields,
  { keptUplift, growth = [] }: Renewing = {},
): Promise<NewLine[]> {
  const { renewal_uplift_pct, yearly_uplift_pct } = await loadAppSettings(ctx);
  const carried = [...contracts.flatMap((contract) => renewableLines(contract)), ...growth.map(({ line }) => line)];
  const policy = {
    renewalUpliftPct: renewal_uplift_pct,
    yearlyUplifts: { offered: fields.uplift_pct ?? keptUplift ?? yearly_uplift_pct, policy: yearly_uplift_pct },
    replacements: await replacementsFor(ctx, carried),
    ownedSupportSku: await ownedSupportSku(ctx, fields.currency_code),
  };
  return contracts.flatMap((contract) => renewalLines(contract, fields, policy, randomUUID, growth));
}
