export interface Chance {
  /** A whole number from the minimum to the maximum, both included. */
  between: (least: number, most: number) => number;
  happens: (percent: number) => boolean;
  pick: <Item>(items: readonly Item[]) => Item;
}

/** A seeded random generator, so that the demo's history is the same every time. */
export function chanceFrom(seed: number): Chance {
  let state = seed;
  function between(least: number, most: number): number {
    // The minimal standard generator of Park and Miller.
    state = (state * 48_271) % 2_147_483_647;
    return least + Math.floor((state / 2_147_483_647) * (most - least + 1));
  }
  return {
    between,
    happens: (percent) => between(1, 100) <= percent,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}
