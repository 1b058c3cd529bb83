import { groupBy } from '../../../foundation/collections/group-by.ts';
import type { ChosenOption, OwnedBundle, Reconfiguration } from '../../../quote/changes/contract-change.ts';
import type { BundleCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { type BundleOption, optionsIn } from '../../../reference/bundles/definition.ts';
import type { ContractLine, ContractWithLines } from '../contract.ts';
import { unitsHeld } from './held.ts';

type Path = readonly string[];

/** A top-level bundle that the contract holds. */
export interface BookedBundle {
  line: ContractLine;
  /** The lines that were booked for one of its options. The empty path gives its own line, and those of further units. */
  linesAt: (path: Path) => ContractLine[];
  /** The support on those lines that is priced from them. */
  supportAt: (path: Path) => ContractLine[];
}

export const keyOfPath = (path: Path): string => JSON.stringify(path);

export function quantityAt(options: readonly ChosenOption[], path: Path): number {
  return options.find((option) => keyOfPath(option.path) === keyOfPath(path))?.quantity ?? 0;
}

export function optionsOfSku({ bundles }: BundleCatalog, sku: string): BundleOption[] {
  const definition = bundles.get(sku)?.definition;
  return definition ? optionsIn(definition) : [];
}

export function bookedBundles({ lines }: ContractWithLines): BookedBundle[] {
  const byId = new Map(lines.map((line) => [line.id, line]));
  function placeOf(line: ContractLine): { top: ContractLine; path: Path } {
    const holder = byId.get(line.bundle_id ?? '');
    if (!holder) return { top: line, path: [] };
    const { top, path } = placeOf(holder);
    return { top, path: [...path, ...(line.option_path ?? [])] };
  }
  const supportOf = groupBy(lines, ({ parent_id }) => parent_id);
  const options = lines.filter(({ bundle_id }) => bundle_id).map((line) => ({ line, ...placeOf(line) }));
  return Array.from(
    groupBy(options, ({ top }) => top),
    ([line, placed]) => {
      const byPath = groupBy([{ line, path: [] }, ...placed], ({ path }) => keyOfPath(path));
      const linesAt = (path: Path): ContractLine[] => (byPath.get(keyOfPath(path)) ?? []).map((each) => each.line);
      return { line, linesAt, supportAt: (path) => linesAt(path).flatMap(({ id }) => supportOf.get(id) ?? []) };
    },
  );
}

/** Hardware that a change has taken out of a bundle stays with the customer, so only `lastChosen` shows that it has left. */
function optionsOn(
  { line, linesAt }: BookedBundle,
  day: string,
  catalog: BundleCatalog,
  lastChosen: readonly ChosenOption[] | undefined,
): ChosenOption[] {
  function under(sku: string, above: Path, bundles: number): ChosenOption[] {
    return optionsOfSku(catalog, sku).flatMap((option) => {
      const path = [...above, option.id];
      const lines = linesAt(path);
      const times = option.multiplies ? bundles : 1;
      const units = unitsHeld(lines, day);
      const held = lines[0]?.calendar === null ? Math.min(units, 1) : Math.floor(units / times);
      const quantity = lastChosen ? Math.min(held, quantityAt(lastChosen, path)) : held;
      return quantity === 0 ? [] : [{ path, quantity }, ...under(option.sku, path, quantity * times)];
    });
  }
  return under(line.sku, [], unitsHeld(linesAt([]), day));
}

/** The bundles that can be reconfigured on a day, with their options. `earlier` has the booked reconfigurations, oldest first. */
export function ownedBundles(
  booked: readonly BookedBundle[],
  day: string,
  catalog: BundleCatalog,
  earlier: readonly Reconfiguration[],
): OwnedBundle[] {
  const lastChosen = new Map(earlier.map(({ contract_line_id, options }) => [contract_line_id, options]));
  return booked.flatMap((bundle) => {
    const { id, sku, name } = bundle.line;
    const quantity = unitsHeld(bundle.linesAt([]), day);
    if (quantity === 0 || !catalog.bundles.has(sku)) return [];
    return { contract_line_id: id, sku, name, quantity, options: optionsOn(bundle, day, catalog, lastChosen.get(id)) };
  });
}
