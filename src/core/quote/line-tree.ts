import { groupBy } from '../foundation/collections/group-by.ts';
import { MAX_BUNDLE_DEPTH } from '../reference/bundles/depth.ts';
import { bySortKey, type QuoteLine } from './line.ts';

// Lines form a tree: support lies under the line that it covers, and an option under its bundle.

type Tied = Pick<QuoteLine, 'parent_id' | 'bundle_id'>;
export type LineLookup = (id: string) => QuoteLine | undefined;

/** The id of the line's parent in the tree: the line that it supports, or its bundle. */
export function holderOf({ parent_id, bundle_id }: Tied): string | undefined {
  return parent_id ?? bundle_id;
}

export function lookupOf(lines: Iterable<QuoteLine>): LineLookup {
  const byId = new Map(Array.from(lines, (line) => [line.id, line]));
  return (id) => byId.get(id);
}

/**
 * The line's ancestors in the tree, nearest first. The depth limit stops the search if lines refer to each other in a
 * cycle.
 */
export function linesAbove(line: Tied, find: LineLookup): QuoteLine[] {
  const above: QuoteLine[] = [];
  let holder = find(holderOf(line) ?? '');
  for (; holder && above.length <= MAX_BUNDLE_DEPTH + 1; holder = find(holderOf(holder) ?? '')) above.push(holder);
  return above;
}

/** The outermost line above this one, or else itself. */
export function topLineOf(line: QuoteLine, find: LineLookup): QuoteLine {
  return linesAbove(line, find).at(-1) ?? line;
}

/** How many bundles a line lies in. Support counts as the line that it covers, unless it is an option itself. */
export function bundleDepthOf(line: Tied, find: LineLookup): number {
  return [line, ...linesAbove(line, find)].filter(({ bundle_id }) => bundle_id !== undefined).length;
}

/** How far a list indents a line. A bundle's support is level with its options, so that they do not look like its parts. */
export function indentOf(line: Tied, find: LineLookup): number {
  const coversBundle = line.bundle_id === undefined && find(line.parent_id ?? '')?.bundle_number !== undefined;
  return bundleDepthOf(line, find) + (coversBundle ? 1 : 0);
}

/** By sort key, with each line followed by its support and then by its options. */
export function orderLines(lines: Iterable<QuoteLine>): QuoteLine[] {
  const byHolder = groupBy([...lines].sort(bySortKey), holderOf);
  function withThoseUnder(line: QuoteLine): QuoteLine[] {
    const under = byHolder.get(line.id);
    if (!under) return [line];
    const options = under.filter(({ parent_id }) => parent_id === undefined);
    return [line, ...under.filter(({ parent_id }) => parent_id !== undefined), ...options.flatMap(withThoseUnder)];
  }
  return (byHolder.get(undefined) ?? []).flatMap(withThoseUnder);
}

/** These lines and all that lie under them, in the order given. */
export function withLinesUnder(lines: readonly QuoteLine[], ids: ReadonlySet<string>): QuoteLine[] {
  const find = lookupOf(lines);
  return lines.filter((line) => ids.has(line.id) || linesAbove(line, find).some(({ id }) => ids.has(id)));
}
