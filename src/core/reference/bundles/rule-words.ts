import { countOf, formatCount, listOf } from '../../foundation/text/words.ts';
import type { Rule } from '../configurator/model.ts';
import { productName, type ProductNames } from './bundle-catalog.ts';
import { type BundleConstraint, type BundleDefinition, type BundleGroup, optionsIn } from './definition.ts';

/** Puts one bundle's parts and rules into words. */
export interface BundleWords {
  option: (id: string) => string;
  /** "1 slot", "300 watts". */
  amount: (resourceId: string, amount: number) => string;
  resource: (id: string) => string;
  constraint: (constraint: BundleConstraint) => string;
  rule: (rule: Rule) => string;
}

/** "Choose 1", "Choose up to 2", "Optional". */
export function describeGroupBounds({ min, max }: Pick<BundleGroup, 'min' | 'max'>): string {
  if (max === null) return min === 0 ? 'Optional' : `Choose at least ${min}`;
  if (min === max) return `Choose ${min}`;
  return min === 0 ? `Choose up to ${max}` : `Choose ${min} to ${max}`;
}

export function describeRange(min: number, max: number): string {
  return min === max ? formatCount(min) : `${formatCount(min)} to ${formatCount(max)}`;
}

export function bundleWords(definition: BundleDefinition, catalog: ProductNames): BundleWords {
  const byId = <Part extends { id: string }>(parts: readonly Part[]): Map<string, Part> =>
    new Map(parts.map((part) => [part.id, part]));
  const [options, groups] = [byId(optionsIn(definition)), byId(definition.groups)];
  const [resources, constraints] = [byId(definition.resources), byId(definition.constraints)];

  const option = (id: string): string => productName(catalog, options.get(id)?.sku ?? id);
  const resource = (id: string): string => resources.get(id)?.name ?? id;

  function constraint({ when_all, then_any }: BundleConstraint): string {
    const [together, needed] = [listOf(when_all.map(option)), listOf(then_any.map(option), 'or')];
    if (when_all.length === 0) return `${needed} is always needed.`;
    if (then_any.length > 0) return `${together} ${when_all.length > 1 ? 'together need' : 'needs'} ${needed}.`;
    return when_all.length > 1 ? `${together} cannot be combined.` : `${together} cannot be chosen.`;
  }

  function rule({ kind, id }: Rule): string {
    if (kind === 'resource') return `There are not enough ${resource(id)}.`;
    if (kind === 'constraint') {
      const broken = constraints.get(id);
      return broken ? broken.message || constraint(broken) : '';
    }
    if (kind === 'quantity') {
      const { min_quantity = 1, max_quantity = 1 } = options.get(id) ?? {};
      return `The quantity of ${option(id)} must be ${describeRange(min_quantity, max_quantity)}.`;
    }
    const { name = id, parent = null, min = 0, max = null } = groups.get(id) ?? {};
    if (kind === 'group_parent') return `The options of “${name}” need ${option(parent ?? '')}.`;
    if (kind === 'group_min') return `“${name}” needs at least ${countOf(min, 'option')}.`;
    return `“${name}” allows at most ${countOf(max ?? 0, 'option')}.`;
  }

  const amount = (id: string, count: number): string =>
    countOf(count, resources.get(id)?.singular || resource(id), resource(id));
  return { option, resource, amount, constraint, rule };
}
