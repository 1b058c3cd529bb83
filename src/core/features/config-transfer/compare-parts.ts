import { groupBy } from '../../foundation/collections/group-by.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import type { ConfigChange } from './operations.ts';

/** The smallest piece of configuration that a difference names. */
export interface Part {
  /** Such as `Promotion "Paid up front"`. */
  name: string;
  value: unknown;
  words: string;
  /** The name of the list in which its place matters, such as "clauses". */
  orderedAmong?: string;
  /** It stays as it is when the files do not mention it. */
  isKept?: boolean;
}

/** Items that share a name are told apart by their order. */
export function byName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) {
    let name = nameOf(item);
    for (let count = 2; named.has(name); count++) name = `${nameOf(item)} (${count})`;
    named.set(name, item);
  }
  return named;
}

function reorderings(before: Map<string, Part>, after: Map<string, Part>): ConfigChange[] {
  const listsOf = (parts: Map<string, Part>, others: Map<string, Part>): Map<string | undefined, string[]> =>
    groupBy(
      [...parts.keys()].filter((name) => others.has(name)),
      (name) => parts.get(name)?.orderedAmong,
    );
  const earlier = listsOf(before, after);
  return [...listsOf(after, before)].flatMap(([list, names]) => {
    const [was, is] = [earlier.get(list)?.join(', ') ?? '', names.join(', ')];
    return list === undefined || was === is ? [] : { part: `Order of the ${list}`, before: was, after: is };
  });
}

export function compareParts(present: readonly Part[], incoming: readonly Part[]): ConfigChange[] {
  const [before, after] = [byName(present, ({ name }) => name), byName(incoming, ({ name }) => name)];
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((part): ConfigChange[] => {
    const [was, is] = [before.get(part), after.get(part)];
    if (was && (is ? isSame(was.value, is.value) : was.isKept)) return [];
    const unsaid = was?.words === is?.words ? ' Other details differ: see the file.' : '';
    return [{ part, before: was?.words ?? null, after: is ? is.words + unsaid : null }];
  });
  return [...changes, ...reorderings(before, after)];
}
