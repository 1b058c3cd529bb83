import { sql } from 'kysely';
import { type FurtherBundle, furtherBundles } from '../../../core/features/contracts/changes/further-bundles.ts';
import { bookedBundles, ownedBundles } from '../../../core/features/contracts/changes/owned-bundles.ts';
import { optionChanges, type OptionTarget, targetsOf } from '../../../core/features/contracts/changes/reconfigure.ts';
import type { ContractWithLines } from '../../../core/features/contracts/contract.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { OwnedBundle, Reconfiguration } from '../../../core/quote/changes/contract-change.ts';
import { indexCatalog } from '../../../core/reference/bundles/bundle-catalog.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { catalogAround, loadPublished } from '../../reference/bundles/load-bundles.ts';

/** The reconfigurations that have taken effect by a day, in the order in which they were booked. */
async function bookedReconfigurations(ctx: Context, contractId: string, day: string): Promise<Reconfiguration[]> {
  const rows = await ctx.db
    .selectFrom('contract_quotes')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(sql<Reconfiguration[]>`basis -> 'change' -> 'reconfigured'`.as('reconfigured'))
    .where((eb) => eb.and({ contract_id: contractId, purpose: 'change', status_id: 'COMPLETED' }))
    .where(sql<boolean>`basis -> 'change' ->> 'effective_date' <= ${day}`)
    .orderBy('last_position')
    .execute();
  return rows.flatMap(({ reconfigured }) => reconfigured);
}

/** The contract's bundles on a day, the options that these reconfigurations change, and those that further bundles bring. */
export async function loadOwnedBundles(
  ctx: Context,
  contract: ContractWithLines,
  day: string,
  reconfigured: readonly Reconfiguration[],
): Promise<{ bundles: OwnedBundle[]; targets: OptionTarget[]; further: FurtherBundle[] }> {
  const booked = bookedBundles(contract);
  const published = await loadPublished(ctx, [...new Set(booked.map(({ line }) => line.sku))]);
  const catalog = indexCatalog(await catalogAround(ctx, published, contract.currency_code));
  const bundles = ownedBundles(booked, day, catalog, await bookedReconfigurations(ctx, contract.id, day));
  const targets = reconfigured.flatMap(({ contract_line_id, options }) => {
    const owned = bundles.find((each) => each.contract_line_id === contract_line_id);
    const bundle = booked.find(({ line }) => line.id === contract_line_id);
    if (!owned || !bundle)
      throw invalidField('reconfigured', `${contract.number} has no such bundle on ${formatDate(day)}.`);
    return targetsOf(bundle, optionChanges(owned, options, catalog));
  });
  return { bundles, targets, further: furtherBundles(bundles, catalog) };
}
