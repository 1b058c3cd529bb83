// Restates a model as linear inequalities over whole numbers. Variable n is the quantity of option n.
import { AppError } from '../../foundation/api/errors.ts';
import { quoted } from '../pricing/input/read-values.ts';
import type { Rule } from './model.ts';
import type { CheckedModel, Group, Option } from './read-model.ts';
import type { Chosen } from './read-question.ts';
import { atMost, MAX_SUM, type Row, type Addend } from './solver/problem.ts';

export interface CompiledRule {
  rule: Rule;
  rows: Row[];
}

export interface Compiled {
  /** The largest value of each variable. */
  uppers: number[];
  /** Rows that tie "is selected" to the quantity. They are definitions, so no explanation names them. */
  links: Row[];
  rules: CompiledRule[];
}

/** The addend that is `weight` when an option is selected, and 0 otherwise. */
type Selected = (option: Option, weight: number) => Addend;

function groupRules({ id, parent, min, max, options }: Group, selected: Selected): CompiledRule[] {
  const count = (weight: number): Addend[] => options.map((option) => selected(option, weight));
  const rules: CompiledRule[] = [];
  if (parent) {
    const rows = options.map((option) => atMost([selected(option, 1), selected(parent, -1)], 0));
    rules.push({ rule: { kind: 'group_parent', id }, rows });
  }
  if (min > 0) {
    const needed = Math.min(min, options.length + 1);
    const row = parent ? atMost([selected(parent, needed), ...count(-1)], 0) : atMost(count(-1), -needed);
    rules.push({ rule: { kind: 'group_min', id }, rows: [row] });
  }
  if (max < options.length) rules.push({ rule: { kind: 'group_max', id }, rows: [atMost(count(1), max)] });
  return rules;
}

export function compileModel({ options, groups, constraints }: CheckedModel): Compiled {
  const uppers = Array.from(options.values(), ({ maxQuantity }) => maxQuantity);
  const flags = new Map<Option, number>();
  const selected: Selected = (option, weight) => ({ variable: flags.get(option) ?? option.index, weight });
  const links: Row[] = [];
  const rules: CompiledRule[] = [];
  for (const option of options.values()) {
    const { id, index: variable, minQuantity, maxQuantity } = option;
    if (maxQuantity === 1) continue;
    flags.set(option, uppers.push(1) - 1);
    const startsAt = (quantity: number): Row => atMost([selected(option, quantity), { variable, weight: -1 }], 0);
    links.push(startsAt(1), atMost([{ variable, weight: 1 }, selected(option, -maxQuantity)], 0));
    if (minQuantity > 1) rules.push({ rule: { kind: 'quantity', id }, rows: [startsAt(minQuantity)] });
  }
  for (const group of groups) rules.push(...groupRules(group, selected));
  for (const { id, whenAll, thenAny } of constraints) {
    const addends = [...whenAll.map((option) => selected(option, 1)), ...thenAny.map((option) => selected(option, -1))];
    rules.push({ rule: { kind: 'constraint', id }, rows: [atMost(addends, whenAll.length - 1)] });
  }
  return { uppers, links, rules };
}

export function compileResources(model: CheckedModel, needs: ReadonlyMap<string, number>): CompiledRule[] {
  return Array.from(new Set([...model.resources, ...needs.keys()]), (id) => {
    const addends: Addend[] = [];
    let reach = 0;
    for (const { index, maxQuantity, uses, provides } of model.options.values()) {
      const [used, provided] = [uses.get(id) ?? 0, provides.get(id) ?? 0];
      if (used !== provided) addends.push({ variable: index, weight: used - provided });
      reach += (used + provided) * maxQuantity;
    }
    if (reach > MAX_SUM)
      throw new AppError('TOO_LARGE', `The amounts of ${quoted(id)} are too large to add up exactly.`);
    return {
      rule: { kind: 'resource', id },
      rows: [atMost(addends, (model.provides.get(id) ?? 0) - (needs.get(id) ?? 0))],
    };
  });
}

export function compileChoice({ option: { index: variable }, min, max }: Chosen): Row[] {
  return [atMost([{ variable, weight: -1 }], -min), atMost([{ variable, weight: 1 }], max)];
}
