/**
 * Finds a minimal conflicting subset of items that cannot all hold, preferring earlier items. This is Junker's
 * QuickXplain, which tests about k log n sets to find k items among n.
 */
export function minimalConflict<Item>(items: readonly Item[], canHold: (some: readonly Item[]) => boolean): Item[] {
  function narrow(kept: readonly Item[], candidates: readonly Item[], hasKeptGrown: boolean): Item[] {
    if (hasKeptGrown && !canHold(kept)) return [];
    if (candidates.length <= 1) return [...candidates];
    const middle = candidates.length >> 1;
    const [earlier, later] = [candidates.slice(0, middle), candidates.slice(middle)];
    const ofLater = narrow([...kept, ...earlier], later, true);
    return [...narrow([...kept, ...ofLater], earlier, ofLater.length > 0), ...ofLater];
  }
  return narrow([], items, true);
}
