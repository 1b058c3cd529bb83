import {
  type Change,
  compose,
  type Draft,
  lineAfter,
  linesAfter,
  type Patch,
} from '../../../core/features/line-editor/patch.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import { optionsIn } from '../../../core/reference/bundles/definition.ts';
import { hasTermsOf, termsOf } from '../../../core/reference/bundles/option-terms.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadVersions, withCheckers } from '../../reference/bundles/load-checkers.ts';

/** The ids of the bundles whose options a change concerns. */
function reconfiguredBy({ before, after }: Change<QuoteLine>): (string | undefined)[] {
  return [
    before?.option_quantity === after?.option_quantity ? undefined : (before ?? after)?.bundle_id,
    before?.bundle_number === after?.bundle_number ? undefined : after?.id,
  ];
}

/**
 * Checks each bundle that a patch configures against the version that its line names, and gives the options their
 * discounts from that version. An earlier version will do, so that a draft can be edited and undone after a publication.
 */
export async function fitOptions(ctx: Context, draft: Draft, patch: Patch): Promise<Patch> {
  const ids = new Set([...patch.lines.values()].flatMap(reconfiguredBy));
  const configured = [...ids].flatMap((id) => (id && lineAfter(draft, patch, id)) || []);
  if (configured.length === 0) return patch;

  const versions = await withCheckers(ctx, await loadVersions(ctx, configured));
  const optionsOf = groupBy([...linesAfter(draft, patch)], ({ bundle_id }) => bundle_id);
  const lines = new Map<string, Change<QuoteLine>>();
  for (const { id, sku, bundle_number } of configured) {
    const options = optionsOf.get(id) ?? [];
    if (bundle_number === undefined && options.length === 0) continue;
    const bundle = versions.find((each) => each.sku === sku && each.number === bundle_number);
    if (!bundle) {
      const fault = bundle_number
        ? `has no bundle version ${bundle_number}`
        : 'has options, so it needs a bundle_number';
      throw new AppError('VALIDATION', `${sku} ${fault}.`);
    }
    const problems = bundle.problemsOf(options);
    if (problems.length > 0) throw new AppError('VALIDATION', `${sku} cannot be built that way. ${problems.join(' ')}`);

    for (const option of optionsIn(bundle.definition)) {
      const before = options.find(({ option_id }) => option_id === option.id);
      if (!before || hasTermsOf(before, option)) continue;
      const { bundle_discount_pct: _discount, is_fixed_quantity: _isFixed, ...line } = before;
      lines.set(line.id, { before, after: { ...line, ...termsOf(option) } });
    }
  }
  return compose(patch, { fields: new Map(), lines });
}
