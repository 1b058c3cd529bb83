import type { ImportReport } from '../../../core/features/contracts/import-operations.ts';
import type { Changes } from '../../../core/features/cpq-import/plan/plan-import.ts';
import { dealKey, type Target } from '../../../core/features/cpq-import/plan/planning.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { importContractRows } from '../../features/contracts/import-contracts.ts';
import { importLegacyRows } from '../../features/contracts/import-legacy-quotes.ts';
import { lookUpAccounts, lookUpOpportunities } from '../../features/crm/accounts/look-up.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import type { ResultOf } from '../../foundation/platform/workers.ts';
import type { StoredImport } from './import-record.ts';
import { loadTarget } from './load-target.ts';
import type planTask from './plan-cpq-import.worker.ts';

export type MadePlan = ResultOf<typeof planTask>;

/** Tries the contracts and quotes on their own imports, which know the accounts, opportunities and exchange rates. */
async function refusalsOf(ctx: UserContext, { products, contracts, quotes }: Changes): Promise<Target['refusals']> {
  const byKey = (
    kind: 'contract' | 'quote',
    rows: { number: string }[],
    { problems }: ImportReport,
  ): [string, string][] => problems.map(({ row, message }) => [dealKey(kind, rows[row]?.number ?? ''), message]);
  const refusals: [string, string][][] = [];
  if (contracts.length > 0) {
    const note = await lookUpAccounts(ctx, new Map(contracts.map(({ account }) => [account, 'CUSTOMER'])));
    refusals.push(byKey('contract', contracts, await importContractRows(ctx, contracts, true, note, products.created)));
  }
  if (quotes.length > 0) {
    const note = await lookUpOpportunities(
      ctx,
      quotes.map(({ opportunity }) => opportunity),
    );
    refusals.push(byKey('quote', quotes, await importLegacyRows(ctx, quotes, true, note)));
  }
  return Object.fromEntries(refusals.flat());
}

/** Works out what this user's import would store now. */
export async function makePlan(ctx: UserContext, { id, source, choices }: StoredImport): Promise<MadePlan> {
  const files = await ctx.db
    .selectFrom('cpq_import_files')
    .select(['name', 'bytes'])
    .where('import_id', '=', id)
    .orderBy('name')
    .execute();
  const isFromOrg = source === 'ORG';
  const listsDifferences = !isFromOrg || can(ctx.actor, 'see_all_quotes');
  const planFor = (target: Target): Promise<MadePlan> =>
    ctx.workers.run<typeof planTask>('plan-cpq-import', { files, isFromOrg, choices, target, listsDifferences });

  const target = await loadTarget(ctx);
  const plan = await planFor(target);
  const refusals = await refusalsOf(ctx, plan.changes);
  return Object.keys(refusals).length === 0 ? plan : planFor({ ...target, refusals });
}
