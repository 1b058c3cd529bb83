// A change names options by their paths, and the configurator by nested selections. This loads the solver.
import type { ChosenOption } from '../../../quote/changes/contract-change.ts';
import type { BundleCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { selectionOf } from '../../../reference/bundles/choosing.ts';
import type { BundleShelf } from '../../../reference/bundles/open-bundle.ts';
import { type Part, partsOf, type Selection } from '../../../reference/bundles/selection.ts';
import { optionsOfSku, quantityAt } from './owned-bundles.ts';

/** If the bundle's present version no longer allows these options, it gives the nearest that it does. */
export function selectionFrom(
  shelf: BundleShelf,
  sku: string,
  options: readonly ChosenOption[],
  above: readonly string[] = [],
): Selection {
  const quantityOf = (id: string): number => quantityAt(options, [...above, id]);
  const chosen = optionsOfSku(shelf.catalog, sku).filter(({ id }) => quantityOf(id) > 0);
  const nested = chosen
    .filter((option) => shelf.catalog.bundles.has(option.sku))
    .map((option) => [option.id, selectionFrom(shelf, option.sku, options, [...above, option.id])] as const);
  return selectionOf(shelf, sku, Object.fromEntries(chosen.map(({ id }) => [id, quantityOf(id)])), new Map(nested));
}

export function chosenIn(selection: Selection, catalog: BundleCatalog): ChosenOption[] {
  const flatten = (parts: readonly Part[], above: readonly string[]): ChosenOption[] =>
    parts.flatMap(({ option, quantity, parts: inside = [] }) => {
      const path = [...above, option?.id ?? ''];
      return [{ path, quantity }, ...flatten(inside, path)];
    });
  return flatten(partsOf(selection, catalog), []);
}
