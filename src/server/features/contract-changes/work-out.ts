import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { chargesFor } from '../../../core/features/contracts/changes/charges.ts';
import { creditsFor, type PricedCredit } from '../../../core/features/contracts/changes/credits.ts';
import {
  type Addition,
  allRecurringFrom,
  differencesFrom,
} from '../../../core/features/contracts/changes/differences.ts';
import { effectiveDayProblem, endedBefore } from '../../../core/features/contracts/changes/effective-day.ts';
import { heldFrom } from '../../../core/features/contracts/changes/held.ts';
import type { OptionTarget } from '../../../core/features/contracts/changes/reconfigure.ts';
import type { ContractWithLines } from '../../../core/features/contracts/contract.ts';
import type { NewLine } from '../../../core/features/contracts/contracted-price.ts';
import { renewableLines } from '../../../core/features/contracts/renewal.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import type { ContractChange, Credit, Held, Wanted } from '../../../core/quote/changes/contract-change.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { TermFields } from '../../../core/reference/quote-fields/term.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { loadContract, lockContracts } from '../contracts/load-contracts.ts';
import { loadContractTerms } from './contract-terms.ts';
import { loadOwnedBundles } from './owned-bundles.ts';

export interface Request extends Pick<
  ContractChange,
  'kind' | 'contract_id' | 'effective_date' | 'wanted' | 'reconfigured'
> {
  /** An early renewal's length. */
  months: number;
}

export interface WorkedOut {
  /** For an early renewal, as it will be once it has ended. */
  contract: ContractWithLines;
  change: ContractChange;
  term: TermFields;
  /** A change's charges. An early renewal's lines are those of any renewal. */
  charges: NewLine[];
}

function checkWanted({ number }: ContractWithLines, held: readonly Held[], wanted: readonly Wanted[]): void {
  const bySku = new Map(held.map((each) => [each.sku, each]));
  for (const { sku, quantities } of wanted) {
    const owned = bySku.get(sku);
    if (!owned) throw invalidField('wanted', `${number} has no ${sku}. Add it as a line of the quote.`);
    if (quantities.length > owned.quantities.length)
      throw invalidField('wanted', `${sku} has a quantity for a year that ${number} does not have.`);
    if (owned.kind === 'following_support')
      throw invalidField('wanted', `${sku} follows the product that it covers. Change that product instead.`);
    if (
      owned.kind === 'support' &&
      quantities.some((units, year) => (units ?? 0) > (owned.quantities[year] ?? Infinity))
    )
      throw invalidField('wanted', `More ${sku} comes with more of the product that it covers.`);
  }
}

function checkSetOnce(wanted: readonly Wanted[], targets: readonly OptionTarget[]): void {
  const skus = new Set(wanted.map(({ sku }) => sku));
  const twice = targets.find(({ option }) => skus.has(option.sku));
  if (!twice) return;
  const { option, bundle } = twice;
  throw invalidField(
    'wanted',
    `Reconfiguring ${bundle.name} already changes ${option.sku}. Clear its quantity, or undo the reconfiguration.`,
  );
}

/** It would be unclear whether the further bundles get the old options or the new ones. */
function checkNotRaisedToo(targets: readonly OptionTarget[], added: readonly Addition[]): void {
  const raised = new Set(added.flatMap(({ line, target }) => (target ? [] : line.sku)));
  const both = targets.find(({ bundle }) => raised.has(bundle.sku));
  if (!both) return;
  throw invalidField(
    'wanted',
    `${both.bundle.name} cannot be reconfigured and have its quantity raised at once. Add further ones with Add products.`,
  );
}

/** Anyone may go on working on a change to which deal desk has added a return, but may not make the return larger. */
function checkMayReturn(ctx: UserContext, credits: readonly Credit[], earlier: readonly Credit[]): void {
  if (can(ctx.actor, 'run_deal_desk')) return;
  const unitsOf = (list: readonly Credit[], sku: string): number =>
    list.reduce((sum, each) => sum + (each.sku === sku ? each.quantity : 0), 0);
  const added = credits.find(
    ({ sku, calendar }) => calendar === 'ONE_TIME' && unitsOf(credits, sku) > unitsOf(earlier, sku),
  );
  if (added)
    throw new AppError('FORBIDDEN', `${added.sku} was bought outright. Only deal desk can add a return of it.`);
}

async function withTypes(ctx: UserContext, credits: readonly PricedCredit[]): Promise<Credit[]> {
  const products = await ctx.db
    .selectFrom('products')
    .select(['sku', 'delivery_type'])
    .where(sql<boolean>`sku = any(${credits.map(({ sku }) => sku)}::text[])`)
    .execute();
  const types = new Map(products.map(({ sku, delivery_type }) => [sku, delivery_type]));
  return credits.map((credit) => ({ ...credit, delivery_type: types.get(credit.sku) ?? 'SUBSCRIPTION' }));
}

/** Locks the contract, and works out what a change or an early renewal credits and charges. */
export async function workOut(ctx: UserContext, request: Request, earlier?: ContractChange): Promise<WorkedOut> {
  const { kind, contract_id, effective_date, wanted, reconfigured, months } = request;
  await lockContracts(ctx, [contract_id]);
  const contract = await loadContract(ctx, contract_id);
  const { number } = contract;
  if (contract.agreed_end_date) throw new AppError('CONFLICT', `${number} was renewed early. Change its successor.`);
  const terms = await loadContractTerms(ctx, contract);
  const problem = effectiveDayProblem(kind, terms, effective_date);
  if (problem) throw invalidField('effective_date', problem);
  const common = { kind, contract_id, contract_number: number, effective_date, terms, wanted, reconfigured };

  if (kind === 'early_renewal') {
    const ended = endedBefore(contract, effective_date);
    if (contract.successor_id) throw new AppError('CONFLICT', `${number} has already been renewed.`);
    if (renewableLines(ended).length === 0)
      throw new AppError('CONFLICT', `${number} has nothing to renew on that day.`);
    if (wanted.length + reconfigured.length > 0)
      throw invalidField('wanted', "Edit an early renewal's quantities on its lines.");
    const term = { contract_start_date: effective_date, contract_length: months, contract_end_date: null };
    const credits = await withTypes(ctx, creditsFor(contract, terms, allRecurringFrom(contract, effective_date)));
    const change = { ...common, held: heldFrom(contract, effective_date, term), bundles: [], placed: [], credits };
    return { contract: ended, change, term, charges: [] };
  }

  const term = {
    contract_start_date: contract.start_date,
    contract_length: null,
    contract_end_date: contract.end_date,
  };
  const held = heldFrom(contract, effective_date, term);
  checkWanted(contract, held, wanted);
  const { bundles, targets, further } = await loadOwnedBundles(ctx, contract, effective_date, reconfigured);
  checkSetOnce(wanted, targets);
  const { givenBack, ...more } = differencesFrom(contract, effective_date, wanted, targets, further);
  checkNotRaisedToo(targets, more.added);
  const credits = await withTypes(ctx, creditsFor(contract, terms, givenBack));
  checkMayReturn(ctx, credits, earlier?.credits ?? []);
  const { lines, placed } = chargesFor(contract, common, more, randomUUID);
  return { contract, change: { ...common, held, bundles, placed, credits }, term, charges: lines };
}
