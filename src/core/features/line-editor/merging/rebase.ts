import { isSame } from '../../../foundation/collections/is-same.ts';
import type { Knowledge } from '../check-patch.ts';
import { movesTotal, withConsequences } from '../consequences.ts';
import { applyPatch, type Change, type Draft, invert, isEmpty, type Patch } from '../patch.ts';
import { type Merge, merge } from './merge.ts';

function changesBetween<Value>(
  before: ReadonlyMap<string, Value | undefined>,
  after: ReadonlyMap<string, Value | undefined>,
): Map<string, Change<Value>> {
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => !isSame(before.get(key), after.get(key)),
  );
  return new Map(changed.map((key) => [key, { before: before.get(key) ?? null, after: after.get(key) ?? null }]));
}

function patchBetween(before: Draft, after: Draft): Patch {
  const fieldsOf = ({ fields }: Draft): Map<string, Draft['fields'][string]> => new Map(Object.entries(fields));
  return {
    fields: changesBetween(fieldsOf(before), fieldsOf(after)),
    lines: changesBetween(before.lines, after.lines),
  };
}

/**
 * Merges my unsaved patch into a newer draft, and works out its consequences again. An adjustment is valid only for the
 * total that it was set for, so either side's adjustment is removed if the other side has changed the total.
 */
export function rebase(mine: Draft, patch: Patch, theirs: Draft, knowledge: Knowledge): Merge {
  if (isEmpty(patch)) return { patch, collisions: [] };
  const adjustment = patch.fields.get('adjustment');
  const keepsMyAdjustment =
    adjustment !== undefined &&
    (adjustment.after === null
      ? !movesTotal(patch)
      : !movesTotal(patchBetween(applyPatch(mine, invert(patch)), theirs)));
  const fields = new Map([...patch.fields].filter(([name]) => name !== 'adjustment' || keepsMyAdjustment));
  const merged = merge(mine, { ...patch, fields }, theirs, knowledge);
  return { ...merged, patch: withConsequences(theirs, merged.patch, keepsMyAdjustment) };
}
