import { listOf } from '../../../../core/foundation/text/words.ts';
import { isRaisedByQuantity } from '../../../../core/quote/changes/change-rules.ts';
import type { ContractChange, Wanted } from '../../../../core/quote/changes/contract-change.ts';
import { notifySuccess } from '../../../foundation/host/notices.ts';
import type { PickedProduct } from '../../../reference/catalog/product-picker.tsx';
import { type ChangeEdits, wantedAfter } from './use-change-edits.ts';

/** Raises the quantity of each picked product that the contract holds, and gives back the rest. A bundle is configured anew. */
export function raiseOwned(
  change: ContractChange,
  edits: ChangeEdits,
  picked: readonly PickedProduct[],
): readonly PickedProduct[] {
  const owned = picked.filter(({ sku, is_bundle }) => !is_bundle && isRaisedByQuantity(change, sku));
  if (owned.length === 0) return picked;

  const rows = new Map(wantedAfter(change, edits.typed).map((row) => [row.sku, row]));
  function raised({ sku, quantity = 1 }: PickedProduct): [string, Wanted['quantities']] {
    const wanted = rows.get(sku)?.quantities;
    const held = change.held.find((each) => each.sku === sku)?.quantities ?? [];
    return [sku, held.map((units, year) => (units === null ? null : (wanted?.[year] ?? units) + quantity))];
  }
  // Adding units must not take away growth that is already agreed.
  const keepsSteps = Object.fromEntries(owned.flatMap(({ sku }) => (rows.has(sku) ? [] : [[sku, true]])));
  edits.edit({ quantities: Object.fromEntries(owned.map(raised)), keepsSteps });
  notifySuccess(
    `Added ${listOf(owned.map(({ sku }) => sku))} at the contracted price. Set the quantity under What the customer should own.`,
  );
  return picked.filter((product) => !owned.includes(product));
}
