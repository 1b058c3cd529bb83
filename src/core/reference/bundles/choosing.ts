import { AppError } from '../../foundation/api/errors.ts';
import type { Choice, Choices, Configuration, QuantityRange } from '../configurator/model.ts';
import { productName } from './bundle-catalog.ts';
import { amountOf, type BundleGroup, type BundleOption, optionsIn, optionsUnder } from './definition.ts';
import type { BundleShelf, OpenBundle } from './open-bundle.ts';
import { describeChanges, describeObstacle, leastOf, whyUnbuildable } from './reasons.ts';
import type { Selection } from './selection.ts';

/** The selection that a click leads to, and what changes besides the option that was clicked. */
export interface Step {
  selection: Selection;
  alsoChanges: string[];
}

/** Why a choice cannot be made, and the smallest change that would allow it, if any would. */
export interface Obstacle {
  reason: string;
  wayOut?: Step;
}

/** What can be done next with one selection. Answers are worked out when they are first asked for. */
export interface Chooser {
  bundle: OpenBundle;
  /** The quantities that the option can take without undoing another pick. A largest of 0 makes it impossible. */
  rangeOf: (group: BundleGroup, option: BundleOption) => QuantityRange;
  pick: (group: BundleGroup, option: BundleOption, choice: Choice) => Step | Obstacle;
}

export const ANY_QUANTITY: Choice = { at_least: 1 };
const IMPOSSIBLE: QuantityRange = { min: 0, max: 0 };

/** A bundle that takes another's place keeps what was picked in it, as far as it offers the same products. */
function successorOf(shelf: BundleShelf, sku: string, replaced: Selection): Selection {
  const picked = optionsIn(shelf.open(replaced.sku).definition).filter(({ id }) => id in replaced.choices);
  const bundle = shelf.open(sku);
  const carried = optionsIn(bundle.definition).flatMap((option) => {
    const same = picked.find((other) => other.sku === option.sku);
    return same ? [[option.id, Math.min(amountOf(replaced.configuration, same.id), option.max_quantity)] as const] : [];
  });
  const wanted = bundle.onSale(Object.fromEntries(carried));
  const start = startOf(shelf, bundle);
  return selectionOf(shelf, sku, bundle.engine.nearest(start, wanted) ?? { ...start, ...Object.fromEntries(carried) });
}

function withNested(shelf: BundleShelf, outer: Omit<Selection, 'nested'>, kept?: Selection['nested']): Selection {
  const isChosen = ({ id }: BundleOption): boolean => amountOf(outer.configuration, id) > 0;
  const nested = shelf.open(outer.sku).definition.groups.flatMap(({ options }) => {
    const [replaced] = options.flatMap((option) => (!isChosen(option) && kept?.get(option.id)) || []);
    const opened = (sku: string): Selection => (replaced ? successorOf(shelf, sku, replaced) : selectionOf(shelf, sku));
    return options
      .filter((option) => isChosen(option) && shelf.catalog.bundles.has(option.sku))
      .map(({ id, sku }) => [id, kept?.get(id) ?? opened(sku)] as const);
  });
  return { ...outer, nested: new Map(nested) };
}

function startOf(shelf: BundleShelf, bundle: OpenBundle): Configuration {
  if (bundle.start) return bundle.start;
  const name = productName(shelf.catalog, bundle.sku);
  throw new AppError('REFUSED', `${name} cannot be built in ${shelf.catalog.currency}. ${whyUnbuildable(bundle)}`);
}

/**
 * Opens a bundle on its default or, given a configuration, on the valid one nearest to it. Where that differs from the
 * default, it counts as picked.
 */
export function selectionOf(
  shelf: BundleShelf,
  sku: string,
  saved?: Configuration,
  nested?: Selection['nested'],
): Selection {
  const bundle = shelf.open(sku);
  const start = startOf(shelf, bundle);
  const ids = optionsIn(bundle.definition).map(({ id }) => id);
  const known = saved && Object.fromEntries(ids.map((id) => [id, amountOf(saved, id)]));
  const configuration = (known && bundle.engine.nearest(known, bundle.onSale())) ?? start;
  const differing = ids.filter((id) => amountOf(configuration, id) !== amountOf(start, id));
  const choices = Object.fromEntries(differing.map((id) => [id, amountOf(configuration, id)]));
  return withNested(shelf, { sku, choices, configuration }, nested);
}

export function chooserOf(shelf: BundleShelf, selection: Selection): Chooser {
  const bundle = shelf.open(selection.sku);
  const { engine, definition, onSale } = bundle;
  const answers = new Map<string, Readonly<Record<string, QuantityRange>> | undefined>();

  /** A click replaces the picks of the option, of its alternatives in a group of one, and of the groups under them. */
  const replacedBy = (group: BundleGroup, option: BundleOption): Set<string> =>
    optionsUnder(definition, group.max === 1 ? group.options.map(({ id }) => id) : [option.id]);
  const picksWithout = (ids: ReadonlySet<string>): Choices =>
    Object.fromEntries(Object.entries(selection.choices).filter(([id]) => !ids.has(id)));

  function rangeOf(group: BundleGroup, option: BundleOption): QuantityRange {
    const others = picksWithout(replacedBy(group, option));
    const key = JSON.stringify(Object.keys(others));
    if (!answers.has(key)) {
      const answer = engine.choose(onSale(others));
      answers.set(key, answer.valid ? answer.options : undefined);
    }
    return answers.get(key)?.[option.id] ?? IMPOSSIBLE;
  }

  function stepTo(choices: Choices, configuration: Configuration, clicked: ReadonlySet<string>): Step {
    return {
      selection: withNested(shelf, { sku: selection.sku, choices, configuration }, selection.nested),
      alsoChanges: describeChanges(bundle, selection.configuration, configuration, clicked),
    };
  }

  /** Finds a way to allow the choice that undoes as few of the other picks as possible. */
  function wayOut(wanted: Choices, others: Choices, clicked: ReadonlySet<string>): Step | undefined {
    const configuration = engine.nearest(selection.configuration, onSale(wanted), { keep: Object.keys(others) });
    if (!configuration) return undefined;
    const kept = Object.entries(others).flatMap(([id, choice]): [string, Choice][] => {
      const quantity = amountOf(configuration, id);
      if ((quantity === 0) !== (leastOf(choice) === 0)) return [];
      return [[id, typeof choice === 'number' ? quantity : choice]];
    });
    return stepTo({ ...Object.fromEntries(kept), ...wanted }, configuration, clicked);
  }

  function pick(group: BundleGroup, option: BundleOption, choice: Choice): Step | Obstacle {
    const isWanted = leastOf(choice) > 0;
    const notOnSale = bundle.notOnSale.get(option.id);
    if (notOnSale && isWanted) return { reason: notOnSale };
    if (leastOf(choice) > option.max_quantity)
      return { reason: bundle.words.rule({ kind: 'quantity', id: option.id }) };

    const isNewQuantity = isWanted && amountOf(selection.configuration, option.id) > 0;
    const replaced = isNewQuantity ? new Set([option.id]) : replacedBy(group, option);
    const others = picksWithout(replaced);
    const emptiesGroup = !isWanted && group.max === 1;
    const wanted = Object.fromEntries((emptiesGroup ? group.options : [option]).map(({ id }) => [id, choice]));
    const choices = { ...others, ...wanted };
    const configuration = engine.nearest(startOf(shelf, bundle), onSale(choices));
    if (configuration) return stepTo(choices, configuration, replaced);

    const explanation = engine.explain(onSale(choices)) ?? { conflict: [], rules: [] };
    return {
      reason: describeObstacle({ bundle, option, choices }, explanation),
      wayOut: wayOut(wanted, others, replaced),
    };
  }

  return { bundle, rangeOf, pick };
}
