import { invalidField } from '../../../foundation/api/errors.ts';
import type { ChosenOption, OwnedBundle } from '../../../quote/changes/contract-change.ts';
import { type BundleCatalog, productName, whyNotOnSale } from '../../../reference/bundles/bundle-catalog.ts';
import { configurationChecker } from '../../../reference/bundles/check-configuration.ts';
import type { BundleOption } from '../../../reference/bundles/definition.ts';
import { supportOf } from '../../../reference/bundles/selection.ts';
import type { ContractLine } from '../contract.ts';
import { type BookedBundle, keyOfPath, optionsOfSku, quantityAt } from './owned-bundles.ts';

/** An option whose number a reconfiguration changes. */
export interface OptionChange {
  option: BundleOption;
  path: string[];
  isOneTime: boolean;
  /** How many the customer should have, given the number of outermost bundles. */
  unitsFor: (bundles: number) => number;
  /** The support that new units come with. It has a path if it is an option itself. */
  support?: { sku: string; path?: string[] };
}

/** An option's change, applied to the lines of a contract. */
export interface OptionTarget extends OptionChange {
  bundle: ContractLine;
  lines: ContractLine[];
}

type Counter = OptionChange['unitsFor'];

function refuse(message: string): never {
  throw invalidField('reconfigured', message);
}

function counterOf({ multiplies }: BundleOption, quantity: number, holders: Counter): Counter {
  return (bundles) => quantity * (multiplies ? holders(bundles) : Math.min(holders(bundles), 1));
}

function checkRules(catalog: BundleCatalog, sku: string, quantityOf: (option: BundleOption) => number): void {
  const definition = catalog.bundles.get(sku)?.definition;
  const quoted = optionsOfSku(catalog, sku)
    .map((option) => ({ option_id: option.id, sku: option.sku, option_quantity: quantityOf(option) }))
    .filter(({ option_quantity }) => option_quantity > 0);
  const problems = definition ? configurationChecker(definition, catalog)(quoted) : [];
  if (problems.length > 0) refuse(`${productName(catalog, sku)}: ${problems.join(' ')}`);
}

/** What must change for an owned bundle to have the chosen options. Refuses what the bundle's rules do not allow. */
export function optionChanges(
  owned: OwnedBundle,
  chosen: readonly ChosenOption[],
  catalog: BundleCatalog,
): OptionChange[] {
  const known = new Set<string>();
  const isSupport = ({ sku }: BundleOption): boolean => catalog.products.get(sku)?.percent_of_parent === true;

  function supportFor(option: BundleOption, path: string[]): OptionChange['support'] {
    const level = optionsOfSku(catalog, option.sku).find(
      (inner) => isSupport(inner) && quantityAt(chosen, [...path, inner.id]) > 0,
    );
    if (level) return { sku: level.sku, path: [...path, level.id] };
    const usual = supportOf({ sku: option.sku, option, quantity: 1 }, catalog);
    return usual && { sku: usual.sku };
  }

  function under(sku: string, above: string[], before: Counter, after: Counter): OptionChange[] {
    const [wasOwned, stays] = [before(1) > 0, after(1) > 0];
    if (stays) checkRules(catalog, sku, ({ id }) => quantityAt(chosen, [...above, id]));
    return optionsOfSku(catalog, sku).flatMap((option) => {
      const path = [...above, option.id];
      if (stays) known.add(keyOfPath(path));
      const had = counterOf(option, quantityAt(owned.options, path), before);
      const unitsFor = counterOf(option, quantityAt(chosen, path), after);
      if (isSupport(option)) {
        if (wasOwned && stays && had(1) > 0 !== unitsFor(1) > 0)
          refuse(`The support level of ${productName(catalog, sku)} stays as it is until the contract ends.`);
        return [];
      }
      if (had(1) === 0 && unitsFor(1) === 0) return [];
      const inside = under(option.sku, path, had, unitsFor);
      const isOneTime = catalog.products.get(option.sku)?.calendar === 'ONE_TIME';
      const more = unitsFor(owned.quantity) - had(owned.quantity);
      // Hardware that leaves a bundle stays with the customer.
      if (more === 0 || (more < 0 && isOneTime)) return inside;
      const notOnSale = more > 0 && whyNotOnSale(catalog, option.sku);
      if (notOnSale) refuse(notOnSale);
      return [{ option, path, isOneTime, unitsFor, support: supportFor(option, path) }, ...inside];
    });
  }

  const itself: Counter = (bundles) => bundles;
  const changes = under(owned.sku, [], itself, itself);
  const stranger = chosen.find(({ path }) => !known.delete(keyOfPath(path)));
  if (stranger) refuse(`${owned.name} has no option ${stranger.path.join(' › ')}, or it is given twice.`);
  return changes;
}

export function targetsOf({ line, linesAt }: BookedBundle, changes: readonly OptionChange[]): OptionTarget[] {
  return changes.map((change) => ({ ...change, bundle: line, lines: linesAt(change.path) }));
}
