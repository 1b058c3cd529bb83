import { predicatesOf } from '../../reference/conditions/tree.ts';
import type { QuotedPromotion } from '../../reference/promotions/promotion.ts';
import type { FieldValues } from '../../reference/quote-fields/fields.ts';
import type { Knowledge } from './check-patch.ts';
import type { Command } from './commands.ts';
import { followBundles } from './follow-bundles.ts';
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
  'free_months',
  'promotion_code',
];

export function movesTotal(patch: Patch, promotions: readonly QuotedPromotion[] = []): boolean {
  return (
    promotions.some(({ condition }) => predicatesOf(condition).some(({ field }) => patch.fields.has(field))) ||
    changesTerm(patch) ||
    PRICING_FIELDS.some((name) => patch.fields.has(name)) ||
    [...patch.lines.values()].some(
      ({ before, after }) =>
        !before || !after || changedValues(before, after).some((name) => name !== 'sort_key' && name !== 'section'),
    )
  );
}

export function patchWithConsequences(
  draft: Draft,
  commands: readonly Command[],
  products: Knowledge['products'],
  promotions?: readonly QuotedPromotion[],
): Patch {
  const setsAdjustment = commands.some((command) => command.type === 'set_fields' && 'adjustment' in command.fields);
  const patch = followBundles(draft, patchOf(draft, commands), products);
  return withConsequences(draft, patch, setsAdjustment, promotions);
}

/**
 * The patch, with what follows from it in the editor. An adjustment was worked out for one total, so it is removed when
 * the total moves. The secure-access counts follow their lines.
 */
export function withConsequences(
  draft: Draft,
  patch: Patch,
  setsAdjustment: boolean,
  promotions?: readonly QuotedPromotion[],
): Patch {
  const fields: FieldValues = {};
  if (draft.fields.adjustment != null && !setsAdjustment && movesTotal(patch, promotions)) fields.adjustment = null;
  const touchesSecureAccess = [...patch.lines.values()].some(({ before, after }) =>
    [before, after].some((line) => line && isSecureAccessLine(line)),
  );
  if (!touchesSecureAccess && !('adjustment' in fields)) return patch;
  const after = applyPatch(draft, patch);
  if (touchesSecureAccess) Object.assign(fields, countsFromLines(after));
  return compose(patch, patchOf(after, [{ type: 'set_fields', fields }]));
}
