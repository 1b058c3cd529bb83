import { compareDecimals, formatDecimal, parseDecimal, trimDecimal } from '../../foundation/money/decimal.ts';
import { isFigure } from '../../reference/conditions/compare.ts';
import { predicatesOf } from '../../reference/conditions/tree.ts';
import type { Policy } from '../approvals/policy.ts';

const USUAL_EDGES = ['0', '5', '10', '15', '20', '25', '30', '35', '40'];

export interface DiscountBand {
  label: string;
  /** Included. The last band has none. */
  up_to: string | null;
  /** The approval groups that a discount above this band brings in. */
  groups: string[];
}

/**
 * Maps each threshold on the whole quote's discount to the groups that it asks. A threshold is given as the largest
 * discount that does not trigger it.
 */
function thresholdsOf({ rules, groups }: Policy): Map<string, string[]> {
  const thresholds = new Map<string, string[]>();
  for (const { condition, group_id } of rules.filter(({ is_active }) => is_active)) {
    for (const { field, operator, value = null } of predicatesOf(condition)) {
      if (field !== 'discount_pct' || !isFigure(value) || !['greater_than', 'at_least'].includes(operator)) continue;
      // Discounts are tested to 0.01%, so "at least 10" is "above 9.99".
      const hundredths = (parseDecimal(String(value)) - (operator === 'at_least' ? 1n : 0n)) / 100n;
      const edge = trimDecimal(formatDecimal(hundredths, 2));
      const name = groups.find(({ id }) => id === group_id)?.name ?? [];
      thresholds.set(edge, [...new Set([...(thresholds.get(edge) ?? []), name].flat())]);
    }
  }
  return thresholds;
}

/** Bands of five points, also cut at each approval threshold so that none straddles one. */
export function discountBands(policy: Policy): DiscountBand[] {
  const thresholds = thresholdsOf(policy);
  const edges = [...new Set([...USUAL_EDGES, ...thresholds.keys()])].sort(compareDecimals);
  const bands = edges.map((edge, index) => ({
    label: index === 0 ? 'None' : `${edges[index - 1]}–${edge}%`,
    up_to: edge,
    groups: thresholds.get(edge) ?? [],
  }));
  return [...bands, { label: `Over ${edges.at(-1)}%`, up_to: null, groups: [] }];
}
