import { isSame } from './is-same.ts';

export type Side = 'mine' | 'theirs';

/** A user's unsaved version of a value. */
export interface Edit<Value> {
  /** What was saved when the user made their changes. */
  base: Value;
  mine: Value;
  /** What the user last sent to the server. Finding it saved is never a conflict, even if the answer was lost. */
  sent?: Value;
}

/** A part that both sides changed, in different ways. */
export interface Conflict {
  /** Dotted, like the paths of an error's `fields`. */
  path: string;
  mine: unknown;
  theirs: unknown;
}

export interface Sides<Value = unknown> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export type KeyOf = (item: never, index: number) => string;

/** Whether the value at a path merges part by part: true for an object, or the key of its items for a list. */
export type Splitter = (path: readonly string[], sides: Sides) => boolean | KeyOf;

export const BY_FIELD: Splitter = (path) => path.length === 0;

interface Options {
  split?: Splitter;
  /** Settles the conflicts for which it names a side. */
  choose?: (path: string) => Side | undefined;
}

type Parts = Map<string, unknown>;

function partsOf(value: unknown, keyOf: true | KeyOf): Parts {
  if (keyOf === true) return new Map(Object.entries(value ?? {}));
  return new Map((Array.isArray(value) ? value : []).map((item, index) => [keyOf(item as never, index), item]));
}

function hasShape(value: unknown, keyOf: true | KeyOf): boolean {
  return typeof value === 'object' && value !== null && Array.isArray(value) === (keyOf !== true);
}

/** Their order, unless I have rearranged the parts. What only the other side has comes last. */
function mergedOrder({ base, mine, theirs }: Sides<Parts>): string[] {
  const shared = (parts: Parts, other: Parts): string[] => [...parts.keys()].filter((key) => other.has(key));
  const [first, second] = isSame(shared(base, mine), shared(mine, base)) ? [theirs, mine] : [mine, theirs];
  return [...new Set([...first.keys(), ...second.keys()])];
}

/** The server trims text as it stores it. */
function isStoredAs(sent: unknown, stored: unknown): boolean {
  return isSame(typeof sent === 'string' ? sent.trim() : sent, stored) || isSame(sent, stored);
}

/**
 * Applies an edit on top of what is saved now. A part that only one side changed takes that side's value. A part that
 * both changed keeps my value and its old base, so that it is reported as a conflict until a side has been chosen.
 */
export function mergeEdit<Value>(
  edit: Edit<Value>,
  saved: Value,
  { split = BY_FIELD, choose }: Options = {},
): Edit<Value> & { conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];

  function mergeParts(sides: Sides, sent: unknown, path: string[], keyOf: true | KeyOf): Edit<unknown> {
    const [base, mine, theirs] = [partsOf(sides.base, keyOf), partsOf(sides.mine, keyOf), partsOf(sides.theirs, keyOf)];
    const sentParts = partsOf(sent, keyOf);
    const merged = new Map(
      mergedOrder({ base, mine, theirs }).map((key) => {
        const part = { base: base.get(key), mine: mine.get(key), theirs: theirs.get(key) };
        return [key, mergeAt(part, sentParts.get(key), [...path, key])];
      }),
    );
    function join(side: 'base' | 'mine', keys: Iterable<string>): unknown {
      const parts = [...keys].map((key) => [key, merged.get(key)?.[side]] as const);
      const present = parts.filter(([, part]) => part !== undefined);
      return keyOf === true ? Object.fromEntries(present) : present.map(([, part]) => part);
    }
    return { base: join('base', new Set([...theirs.keys(), ...mine.keys()])), mine: join('mine', merged.keys()) };
  }

  function mergeAt(sides: Sides, sent: unknown, path: string[]): Edit<unknown> {
    const { base, mine, theirs } = sides;
    if (isSame(theirs, base) || isSame(theirs, mine) || isStoredAs(sent, theirs)) return { base: theirs, mine };
    const keyOf = split(path, sides);
    if (keyOf && [base, mine, theirs].every((side) => hasShape(side, keyOf)))
      return mergeParts(sides, sent, path, keyOf);
    const side = isSame(mine, base) ? 'theirs' : choose?.(path.join('.'));
    if (side) return { base: theirs, mine: sides[side] };
    conflicts.push({ path: path.join('.'), mine, theirs });
    return { base, mine };
  }

  const { base, mine } = mergeAt({ base: edit.base, mine: edit.mine, theirs: saved }, edit.sent ?? edit.base, []);
  return { base: base as Value, mine: mine as Value, conflicts };
}
