import type { FieldValues } from '../quotes/fields.ts';
import { applyPatch, changedValues, changesTerm, compose, type Draft, type Patch, patchOf } from './patch.ts';
import { countsFromLines, isSecureAccessLine } from './secure-access-edits.ts';

const PRICING_FIELDS = [
  'discount_pct',
  'reseller_pct',
  'distributor_pct',
  'uplift_pct',
  'm_s_percentage',
  'proration',
  'sales_channel',
  'currency_code',
];

function movesTotal(patch: Patch): boolean {
  return (
    changesTerm(patch) ||
    PRICING_FIELDS.some((name) => patch.fields.has(name)) ||
    [...patch.lines.values()].some(
      ({ before, after }) =>
        !before || !after || changedValues(before, after).some((name) => name !== 'sort_key' && name !== 'section'),
    )
  );
}

/**
 * The patch with what follows from it in the editor. An adjustment was the residue of one total, so it goes when the
 * total moves; and the secure-access counts follow their lines.
 */
export function withConsequences(draft: Draft, patch: Patch): Patch {
  const fields: FieldValues = {};
  if (draft.fields.adjustment != null && !patch.fields.has('adjustment') && movesTotal(patch)) fields.adjustment = null;
  const touchesSecureAccess = [...patch.lines.values()].some(({ before, after }) =>
    [before, after].some((line) => line && isSecureAccessLine(line)),
  );
  if (!touchesSecureAccess && !('adjustment' in fields)) return patch;
  const after = applyPatch(draft, patch);
  if (touchesSecureAccess) Object.assign(fields, countsFromLines(after));
  return compose(patch, patchOf(after, [{ type: 'set_fields', fields }]));
}
