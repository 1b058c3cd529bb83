import { invalidField } from '../../../foundation/api/errors.ts';
import type { ChosenOption, OwnedBundle } from '../../../quote/changes/contract-change.ts';
import { type BundleCatalog, productName, whyNotOnSale } from '../../../reference/bundles/bundle-catalog.ts';
import { configurationChecker } from '../../../reference/bundles/check-configuration.ts';
import type { BundleOption } from '../../../reference/bundles/definition.ts';
import { supportOf } from '../../../reference/bundles/selection.ts';
import type { ContractLine } from '../contract.ts';
import { unitsHeld } from './held.ts';
import { type BookedBundle, keyOfPath, optionsOfSku, quantityAt } from './owned-bundles.ts';

/** An option whose number a reconfiguration changes. */
export interface OptionChange {
  option: BundleOption;
  path: string[];
  isOneTime: boolean;
  /** It is support that is priced from the product that holds it, and that ends. */
  endsSupport?: true;
  /** How many the customer should have, given the number of outermost bundles. */
  unitsFor: (bundles: number) => number;
  /** The support that new units come with. It has a path if it is an option itself. */
  support?: { sku: string; path?: string[] };
}

/** An option's change, applied to the lines of a contract. */
export interface OptionTarget extends OptionChange {
  bundle: ContractLine;
  bundlesOn: (day: string) => number;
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

  /** Support on hardware can be credited by itself, but no such support can be charged without the product that it covers. */
  function endOfSupport(holderSku: string, option: BundleOption, path: string[], wasChosen: boolean): OptionChange {
    const [level, holder] = [productName(catalog, option.sku), productName(catalog, holderSku)];
    if (!wasChosen)
      refuse(`${level} is priced from the product that it covers, so it can be bought only with a new ${holder}.`);
    if (catalog.products.get(holderSku)?.calendar !== 'ONE_TIME')
      refuse(`${level} is priced from the subscription to ${holder}, and runs as long as that does.`);
    return { option, path, isOneTime: false, endsSupport: true, unitsFor: () => 0 };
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
        const isChanged = wasOwned && stays && had(1) > 0 !== unitsFor(1) > 0;
        return isChanged ? endOfSupport(sku, option, path, had(1) > 0) : [];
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

export function targetsOf(
  { line, linesAt, supportAt }: BookedBundle,
  changes: readonly OptionChange[],
): OptionTarget[] {
  const bundlesOn = (day: string): number => unitsHeld(linesAt([]), day);
  const linesOf = ({ option, path, endsSupport }: OptionChange): ContractLine[] =>
    endsSupport ? supportAt(path.slice(0, -1)).filter(({ sku }) => sku === option.sku) : linesAt(path);
  return changes.map((change) => ({ ...change, bundle: line, bundlesOn, lines: linesOf(change) }));
}
