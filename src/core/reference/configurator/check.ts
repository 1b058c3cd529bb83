// Checking a finished configuration needs no search, so this file does not import the solver.
import type { Configuration, Resources, Rule } from './model.ts';
import type { CheckedModel, Group, Option } from './read-model.ts';
import { readConfiguration } from './read-question.ts';
import { readResources } from './read-values.ts';

export interface ResourceUse {
  resource: string;
  /** What the options use, plus what the caller needs. */
  used: number;
  provided: number;
}

export function resourceUse(model: CheckedModel, configuration: Configuration, needs?: Resources): ResourceUse[] {
  const quantityOf = readConfiguration(model, configuration);
  const needed = readResources(needs, 'needs');
  const selected = [...model.options.values()].filter((option) => quantityOf(option) > 0);
  const sum = (side: 'uses' | 'provides', resource: string): number =>
    selected.reduce((total, option) => total + (option[side].get(resource) ?? 0) * quantityOf(option), 0);
  return Array.from(new Set([...model.resources, ...needed.keys()]), (resource) => ({
    resource,
    used: (needed.get(resource) ?? 0) + sum('uses', resource),
    provided: (model.provides.get(resource) ?? 0) + sum('provides', resource),
  }));
}

function brokenGroupRule(
  { parent, min, max, options }: Group,
  isSelected: (option: Option) => boolean,
): Rule['kind'] | null {
  const count = options.filter(isSelected).length;
  if (parent && !isSelected(parent)) return count > 0 ? 'group_parent' : null;
  if (count < min) return 'group_min';
  return count > max ? 'group_max' : null;
}

/** Empty when the configuration is valid. */
export function brokenRules(model: CheckedModel, configuration: Configuration, needs?: Resources): Rule[] {
  const quantityOf = readConfiguration(model, configuration);
  const isSelected = (option: Option): boolean => quantityOf(option) > 0;
  const broken: Rule[] = [];
  for (const option of model.options.values()) {
    const quantity = quantityOf(option);
    const isInRange = quantity >= option.minQuantity && quantity <= option.maxQuantity;
    if (quantity > 0 && !isInRange) broken.push({ kind: 'quantity', id: option.id });
  }
  for (const group of model.groups) {
    const kind = brokenGroupRule(group, isSelected);
    if (kind) broken.push({ kind, id: group.id });
  }
  for (const { id, whenAll, thenAny } of model.constraints) {
    if (whenAll.every(isSelected) && !thenAny.some(isSelected)) broken.push({ kind: 'constraint', id });
  }
  for (const { resource, used, provided } of resourceUse(model, configuration, needs)) {
    if (used > provided) broken.push({ kind: 'resource', id: resource });
  }
  return broken;
}
