import { groupBy } from '../../../foundation/collections/group-by.ts';
import { holderOf, withLinesUnder } from '../../../quote/line-tree.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import { type BundleCatalog, productName } from '../../../reference/bundles/bundle-catalog.ts';
import { ANY_QUANTITY, chooserOf, selectionOf } from '../../../reference/bundles/choosing.ts';
import { optionsIn } from '../../../reference/bundles/definition.ts';
import type { BundleShelf } from '../../../reference/bundles/open-bundle.ts';
import { hasTermsOf, termsOf } from '../../../reference/bundles/option-terms.ts';
import { describeChanges } from '../../../reference/bundles/reasons.ts';
import { type Part, partsOf, type Selection, supportOf } from '../../../reference/bundles/selection.ts';
import type { Configuration } from '../../../reference/configurator/model.ts';
import type { Command } from '../commands.ts';
import { makeRoom } from '../line-order.ts';

type Unplaced = Omit<QuoteLine, 'sort_key'>;

function configurationOf(options: readonly QuoteLine[]): Configuration {
  return Object.fromEntries(options.map(({ option_id = '', option_quantity = 0 }) => [option_id, option_quantity]));
}

/** A line's options as a selection. If the bundle's present version no longer allows them, the nearest that it does. */
function selectionOfLine(shelf: BundleShelf, lines: readonly QuoteLine[], line: Unplaced): Selection {
  if (line.bundle_number === undefined) return selectionOf(shelf, line.sku);
  const options = lines.filter(({ bundle_id }) => bundle_id === line.id);
  const nested = options
    .filter(({ sku }) => shelf.catalog.bundles.has(sku) && shelf.open(sku).start !== null)
    .map((option) => [option.option_id ?? '', selectionOfLine(shelf, lines, option)] as const);
  return selectionOf(shelf, line.sku, configurationOf(options), new Map(nested));
}

/** What the present versions force on a configured line and the bundles inside it, such as "change 10G card to 1". */
export function forcedChanges(shelf: BundleShelf, lines: readonly QuoteLine[], id: string): string[] {
  return withLinesUnder(lines, new Set([id])).flatMap((line) => {
    if (line.bundle_number === undefined || !shelf.catalog.bundles.has(line.sku)) return [];
    const bundle = shelf.open(line.sku);
    if (bundle.start === null) return [];
    const options = lines.filter(({ bundle_id }) => bundle_id === line.id);
    const offered = new Set(optionsIn(bundle.definition).map((option) => option.id));
    const withdrawn = options.filter(({ option_id = '' }) => !offered.has(option_id));
    const saved = configurationOf(options);
    return [
      ...withdrawn.map(({ sku }) => `remove ${productName(shelf.catalog, sku)}`),
      ...describeChanges(bundle, saved, selectionOf(shelf, line.sku, saved).configuration, new Set()),
    ];
  });
}

/** What the configurator opens on, with the option of the SKU `wanted` chosen if it can be. */
export function openingSelection(
  shelf: BundleShelf,
  lines: readonly QuoteLine[],
  line: Unplaced,
  wanted?: string,
): Selection {
  const selection = selectionOfLine(shelf, lines, lines.find(({ id }) => id === line.id) ?? line);
  for (const group of shelf.open(line.sku).definition.groups) {
    const option = group.options.find(({ sku }) => sku === wanted);
    const step = option && chooserOf(shelf, selection).pick(group, option, ANY_QUANTITY);
    if (step && 'selection' in step) return step.selection;
  }
  return selection;
}

/** The lines under a bundle's line, in order. An option that stays keeps its line, and with it any discount of its own. */
function linesUnder(
  top: Unplaced,
  bundle: Part,
  present: readonly QuoteLine[],
  catalog: BundleCatalog,
  newId: () => string,
): Unplaced[] {
  const byHolder = groupBy(present, holderOf);
  const presentIds = new Set(present.map(({ id }) => id));

  function under({ id, section }: Unplaced, part: Part): Unplaced[] {
    const had = byHolder.get(id) ?? [];
    const options = (part.parts ?? []).flatMap((inner): Unplaced[] => {
      const { sku, option, quantity, parts } = inner;
      if (!option) return [];
      const isSupport = catalog.products.get(sku)?.percent_of_parent;
      const kept = had.find((line) => line.option_id === option.id && line.sku === sku && hasTermsOf(line, option));
      const line = {
        ...(kept ?? { id: newId(), sku, section, bundle_id: id, option_id: option.id, ...termsOf(option) }),
        option_quantity: quantity,
        bundle_number: parts && catalog.bundles.get(sku)?.number,
      };
      return isSupport ? [{ ...line, parent_id: id }] : [line, ...under(line, inner)];
    });
    const chosenSupport = options.filter(({ parent_id }) => parent_id === id);
    const others = options.filter(({ parent_id }) => parent_id !== id);
    if (chosenSupport.length > 0) return [...chosenSupport, ...others];
    // Support that the seller has removed or swapped stays as they left it.
    const hadSupport = had.filter(({ parent_id }) => parent_id === id);
    if (presentIds.has(id) && hadSupport.every(({ bundle_id }) => !bundle_id)) return [...hadSupport, ...others];
    const usual = supportOf(part, catalog);
    return usual ? [{ id: newId(), sku: usual.sku, section, parent_id: id }, ...others] : others;
  }
  return under(top, bundle);
}

/**
 * Gives a line the options of a selection. A line that is not on the quote yet is added at the end, and a line of
 * another model gives up its place, quantity, dates and discounts to the selected one.
 */
export function configureLine(
  ordered: readonly QuoteLine[],
  line: Unplaced,
  selection: Selection,
  catalog: BundleCatalog,
  newId: () => string,
): { id: string; commands: Command[] } {
  const { sku } = selection;
  const bundle_number = catalog.bundles.get(sku)?.number;
  const top = sku === line.sku ? line : { ...line, id: newId(), sku, unit_list_price: undefined };
  const present = withLinesUnder(ordered, new Set([line.id]));
  const presentIds = new Set(present.map(({ id }) => id));
  const under = linesUnder(top, { sku, quantity: 1, parts: partsOf(selection, catalog) }, present, catalog, newId);

  const topStays = presentIds.has(top.id);
  const placed = topStays ? under : [{ ...top, bundle_number }, ...under];
  const staying = ordered.filter(({ id }) => id === top.id || !presentIds.has(id));
  const at = ordered.findIndex(({ id }) => id === line.id);
  const room = makeRoom(staying, at < 0 ? staying.length : at + Number(topStays), placed.length);
  const lines = placed.map((each, index) => ({ ...each, sort_key: room.keys[index] ?? '' }));
  const keptIds = new Set([top, ...under].map(({ id }) => id));
  const updated = lines
    .filter(({ id }) => presentIds.has(id))
    .map(({ id, sort_key, option_quantity, bundle_number = null }) => ({
      id,
      sort_key,
      option_quantity,
      bundle_number,
    }));
  return {
    id: top.id,
    commands: [
      ...room.commands,
      { type: 'remove_lines', ids: [...presentIds].filter((id) => !keptIds.has(id)) },
      { type: 'update_lines', lines: topStays ? [{ id: top.id, bundle_number }, ...updated] : updated },
      { type: 'add_lines', lines: lines.filter(({ id }) => !presentIds.has(id)) },
    ],
  };
}
