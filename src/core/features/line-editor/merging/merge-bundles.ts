import { groupBy } from '../../../foundation/collections/group-by.ts';
import { isSame } from '../../../foundation/collections/is-same.ts';
import { orderLines, topLineOf } from '../../../quote/line-tree.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import type { Command, LineValue } from '../commands.ts';
import { FOLLOWED_VALUES, isInBundle } from '../follow-bundles.ts';
import { applyPatch, type Change, changedValues, type Draft, invert, type Patch, valuesOf } from '../patch.ts';
import type { Proposal } from './merge.ts';

// Two valid configurations need not make a valid one together, so a bundle's options are merged as one value.

/** A line with all that lie under it, in order. It is empty where the line is absent. */
type Tree = readonly QuoteLine[];
type ValueMerger = (before: QuoteLine, after: QuoteLine, their: QuoteLine) => Proposal[];

const CONFIGURING: LineValue[] = ['bundle_number', 'option_quantity'];

function treesOf({ lines }: Draft): Map<string, Tree> {
  return groupBy(orderLines(lines.values()), (line) => topLineOf(line, (id) => lines.get(id)).id);
}

const byId = (tree: Tree): Map<string, QuoteLine> => new Map(tree.map((line) => [line.id, line]));

function configurationOf(tree: Tree): unknown {
  return tree.filter(isInBundle).map((line) => [line.sku, line.option_id ?? null, valuesOf(line, CONFIGURING)]);
}

export function optionsInWords(tree: Tree): string {
  const options = tree.filter(({ bundle_id }) => bundle_id !== undefined);
  return options.map(({ sku, option_quantity }) => `${option_quantity} × ${sku}`).join(', ') || 'No options';
}

function commandsBetween(theirs: Tree, mine: Tree): Command[] {
  const [theirLines, myLines] = [byId(theirs), byId(mine)];
  const updated = mine.flatMap((line, index) =>
    theirLines.has(line.id)
      ? { id: line.id, ...valuesOf(line, index ? [...CONFIGURING, 'sort_key'] : CONFIGURING) }
      : [],
  );
  return [
    { type: 'update_lines', lines: updated },
    { type: 'add_lines', lines: mine.filter(({ id }) => !theirLines.has(id)) },
    { type: 'remove_lines', ids: theirs.filter(({ id }) => !myLines.has(id)).map(({ id }) => id) },
  ];
}

function wasEdited(base: Tree, theirs: Tree): boolean {
  const before = byId(base);
  return theirs.some((line) => changedValues(before.get(line.id) ?? line, line).some((name) => name !== 'sort_key'));
}

function proposalsForBundle(base: Tree, mine: Tree, theirs: Tree, mergeValues: ValueMerger): Proposal[] {
  const [[myTop], [theirTop]] = [mine, theirs];
  if (!theirTop) {
    const commands: Command[] = [{ type: 'add_lines', lines: [...mine] }];
    return myTop ? [{ line: myTop, mine: myTop, theirs: null, commands, collides: base.length > 0 }] : [];
  }
  const theyReconfigured = !isSame(configurationOf(base), configurationOf(theirs));
  if (!myTop) {
    const commands: Command[] = [{ type: 'remove_lines', ids: [theirTop.id] }];
    const collides = theyReconfigured || wasEdited(base, theirs);
    return [{ line: theirTop, mine: null, theirs: theirTop, commands, collides }];
  }

  const [baseLines, theirLines] = [byId(base), byId(theirs)];
  const iReconfigured =
    !isSame(configurationOf(base), configurationOf(mine)) ||
    base.length !== mine.length ||
    mine.some(({ id }) => !baseLines.has(id));
  const ofValues = mine.flatMap((line) => {
    const [before, their] = [baseLines.get(line.id), theirLines.get(line.id)];
    if (!before || !their) return [];
    const isUnder = line !== myTop;
    const notMerged: string[] = [
      ...CONFIGURING,
      ...(isUnder ? FOLLOWED_VALUES : []),
      ...(isUnder && iReconfigured ? ['sort_key'] : []),
    ];
    return mergeValues(before, line, their)
      .filter(({ name = '' }) => !notMerged.includes(name))
      .map((proposal) => (isUnder && proposal.name === 'sort_key' ? { ...proposal, collides: false } : proposal));
  });
  if (!iReconfigured || (theyReconfigured && isSame(configurationOf(mine), configurationOf(theirs)))) return ofValues;
  const commands = commandsBetween(theirs, mine);
  const sides = { mine: optionsInWords(mine), theirs: optionsInWords(theirs) };
  return [...ofValues, { line: theirTop, name: 'bundle_number', ...sides, commands, collides: theyReconfigured }];
}

/** The proposals for my changes to bundles, and the changes that are left, which concern no bundle. */
export function mergeBundles(
  mine: Draft,
  patch: Patch,
  theirs: Draft,
  mergeValues: ValueMerger,
): { proposals: Proposal[]; others: [string, Change<QuoteLine>][] } {
  const changes = [...patch.lines];
  function bundleOf([, change]: [string, Change<QuoteLine>]): string | undefined {
    const tops = (['before', 'after'] as const).flatMap((side) => {
      const find = (id: string): QuoteLine | undefined => patch.lines.get(id)?.[side] ?? mine.lines.get(id);
      const line = change.before ?? change.after;
      return line ? topLineOf(change[side] ?? line, find) : [];
    });
    return tops.find(isInBundle)?.id;
  }
  const ids = new Set(changes.flatMap((change) => bundleOf(change) ?? []));
  if (ids.size === 0) return { proposals: [], others: changes };

  const base = treesOf(applyPatch(mine, invert(patch)));
  const [myTrees, theirTrees] = [treesOf(applyPatch(mine, patch)), treesOf(theirs)];
  return {
    proposals: [...ids].flatMap((id) =>
      proposalsForBundle(base.get(id) ?? [], myTrees.get(id) ?? [], theirTrees.get(id) ?? [], mergeValues),
    ),
    others: changes.filter((change) => bundleOf(change) === undefined),
  };
}
