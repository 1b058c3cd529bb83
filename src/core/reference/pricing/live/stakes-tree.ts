import { joinStakes, NO_STAKES, type Stakes } from '../exposure.ts';

export interface StakesTree {
  set: (id: string, stakes: Stakes) => void;
  remove: (id: string) => void;
  total: () => Stakes;
}

/** Room for `MAX_LINES`. */
const LEAVES = 2 ** 14;

/**
 * A binary tree that combines the stakes of all lines. A sum could be updated by subtraction, but the worst line
 * cannot, so an edit recomputes only the nodes above its leaf.
 */
export function createStakesTree(): StakesTree {
  // Node n joins nodes 2n and 2n + 1. Null marks one whose children have changed.
  const nodes = Array.from<unknown, Stakes | null>({ length: 2 * LEAVES }, () => NO_STAKES);
  const leaves = new Map<string, number>();
  const freed: number[] = [];

  function write(leaf: number, stakes: Stakes): void {
    nodes[leaf] = stakes;
    for (let node = leaf >> 1; node >= 1 && nodes[node] !== null; node >>= 1) nodes[node] = null;
  }

  function read(node: number): Stakes {
    return (nodes[node] ??= joinStakes(read(2 * node), read(2 * node + 1)));
  }

  return {
    set(id, stakes) {
      const leaf = leaves.get(id) ?? freed.pop() ?? LEAVES + leaves.size;
      leaves.set(id, leaf);
      write(leaf, stakes);
    },
    remove(id) {
      const leaf = leaves.get(id);
      if (leaf === undefined) return;
      leaves.delete(id);
      freed.push(leaf);
      write(leaf, NO_STAKES);
    },
    total: () => read(1),
  };
}
