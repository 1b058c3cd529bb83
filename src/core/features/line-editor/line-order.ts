import { generateNKeysBetween } from 'fractional-indexing';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { lookupOf, topLineOf } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { Command, NewLine } from './commands.ts';

/** Keys for the lines of a new list, in the order given. */
export function withSortKeys<Line extends object>(lines: readonly Line[]): (Line & { sort_key: string })[] {
  const keys = generateNKeysBetween(null, null, lines.length);
  return lines.map((line, index) => ({ ...line, sort_key: keys[index] ?? '' }));
}

export type UnplacedLine = Omit<NewLine, 'sort_key'>;

interface Room {
  keys: string[];
  /** Renumbers the other lines, in the rare case that their keys leave no gap. */
  commands: Command[];
}

const MAX_KEY_LENGTH = 100;

/** Keys for this many lines before the line at `index`. */
export function makeRoom(ordered: readonly QuoteLine[], index: number, count: number): Room {
  const previous = ordered
    .slice(0, index)
    .reduce<string | null>((last, { sort_key }) => (last && last > sort_key ? last : sort_key), null);
  const next = ordered[index]?.sort_key ?? null;
  try {
    const keys = previous && next && previous >= next ? [] : generateNKeysBetween(previous, next, count);
    if (keys.length === count && keys.every((key) => key.length <= MAX_KEY_LENGTH)) return { keys, commands: [] };
  } catch {
    // A key that came through the API sorts well enough, but need not be one that the library can extend.
  }
  const all = generateNKeysBetween(null, null, ordered.length + count);
  const keys = all.splice(index, count);
  return {
    keys,
    commands: [{ type: 'update_lines', lines: ordered.map(({ id }, at) => ({ id, sort_key: all[at] })) }],
  };
}

/** Puts new lines before the line at `index`, or at the end. */
export function insertLines(
  ordered: readonly QuoteLine[],
  lines: readonly UnplacedLine[],
  index: number = ordered.length,
): Command[] {
  const { keys, commands } = makeRoom(ordered, index, lines.length);
  return [...commands, { type: 'add_lines', lines: lines.map((line, at) => ({ ...line, sort_key: keys[at] ?? '' })) }];
}

/** Gives, for each line, the id of the line that it moves with. Support and options never move by themselves. */
function leaders(ordered: readonly QuoteLine[]): (line: QuoteLine) => string {
  const find = lookupOf(ordered);
  return (line) => topLineOf(line, find).id;
}

function split(ordered: readonly QuoteLine[], ids: ReadonlySet<string>): [moving: QuoteLine[], staying: QuoteLine[]] {
  const leaderOf = leaders(ordered);
  const moves = groupBy(ordered, (line) => ids.has(leaderOf(line)));
  return [moves.get(true) ?? [], moves.get(false) ?? []];
}

function place(
  moving: readonly QuoteLine[],
  staying: readonly QuoteLine[],
  index: number,
  section: string | undefined,
): Command[] {
  const { keys, commands } = makeRoom(staying, index, moving.length);
  const lines = moving.map(({ id }, at) => ({ id, sort_key: keys[at], section: section ?? null }));
  return [...commands, { type: 'update_lines', lines }];
}

/** Moves lines next to another, and into its section. */
export function moveNextTo(
  ordered: readonly QuoteLine[],
  ids: ReadonlySet<string>,
  target: QuoteLine,
  side: 'before' | 'after',
): Command[] {
  const [moving, staying] = split(ordered, ids);
  const leaderOf = leaders(ordered);
  const isTarget = (line: QuoteLine): boolean => leaderOf(line) === leaderOf(target);
  const first = staying.findIndex(isTarget);
  if (first < 0) return [];
  return place(
    moving,
    staying,
    side === 'before' ? first : staying.findLastIndex(isTarget) + 1,
    staying[first]?.section,
  );
}

/** One place up or down. At the edge of a section, the step is into the next section. */
export function moveOneStep(ordered: readonly QuoteLine[], ids: ReadonlySet<string>, step: -1 | 1): Command[] {
  const leaderOf = leaders(ordered);
  const isMoving = (line: QuoteLine): boolean => ids.has(leaderOf(line));
  const edge = step < 0 ? ordered.findIndex(isMoving) : ordered.findLastIndex(isMoving);
  const neighbour = edge < 0 ? undefined : ordered[edge + step];
  if (!neighbour) return [];
  const passes = neighbour.section === ordered[edge]?.section;
  return moveNextTo(ordered, ids, neighbour, step < 0 === passes ? 'before' : 'after');
}

/** To the end of that section. A new section comes last, and lines without one come first. */
export function moveToSection(
  ordered: readonly QuoteLine[],
  ids: ReadonlySet<string>,
  section: string | undefined,
): Command[] {
  const [moving, staying] = split(ordered, ids);
  const end = staying.findLastIndex((line) => line.section === section) + 1;
  return place(moving, staying, end === 0 && section !== undefined ? staying.length : end, section);
}
