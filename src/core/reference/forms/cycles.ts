import { sourcesOf } from './apply-rules.ts';
import type { Effect, FormDefinition } from './definition.ts';
import { valueKeys } from './values.ts';

/** The other effects leave values alone, so nothing can follow from them. */
const CHANGES_VALUES: readonly Effect[] = ['SHOW', 'UPDATE_DEFAULT_VALUE', 'FILTER_LOOKUP'];

/** The fields around a cycle of rules, with the first again at the end. Every condition must parse. */
export function findCycle({ fields, rules }: FormDefinition): string[] | undefined {
  const owners = new Map(fields.flatMap((field) => valueKeys(field).map((key) => [key, field.field])));
  const targets = new Map<string, string[]>();
  for (const rule of rules.filter(({ effect }) => CHANGES_VALUES.includes(effect))) {
    for (const source of sourcesOf(rule).map((key) => owners.get(key) ?? key)) {
      targets.set(source, [...(targets.get(source) ?? []), rule.target]);
    }
  }

  const cleared = new Set<string>();
  function search(names: Iterable<string>, path: readonly string[]): string[] | undefined {
    for (const name of names) {
      if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
      const cycle = cleared.has(name) ? undefined : search(targets.get(name) ?? [], [...path, name]);
      if (cycle) return cycle;
      cleared.add(name);
    }
    return undefined;
  }
  return search(targets.keys(), []);
}
