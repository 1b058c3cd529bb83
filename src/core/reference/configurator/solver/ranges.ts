import { type Budget, spend } from './budget.ts';
import type { Problem, Solution } from './problem.ts';
import { createSearch } from './search.ts';
import { type Bound, itemAt, type Side, upperOf } from './trail.ts';

/** The highest that a variable, or its negation, has been in any solution so far. */
interface Extreme {
  side: Side;
  sign: 1 | -1;
  seen: number;
}

const isOpen = ({ side, seen }: Extreme): boolean => seen < upperOf(side);

/** The smallest and largest value over all solutions of the variable at each item's `index`. Null when there are none. */
export function rangesOf<Item extends { index: number }>(
  problem: Problem,
  items: readonly Item[],
  budget: Budget,
): [Item, { min: number; max: number }][] | null {
  const search = createSearch(problem, budget);
  const entries = items.map((item) => {
    const side = itemAt(search.variables, item.index);
    const [high, low]: [Extreme, Extreme] = [
      { side, sign: 1, seen: -Infinity },
      { side: side.opposite, sign: -1, seen: -Infinity },
    ];
    return { item, high, low };
  });
  const extremes = [...entries.map(({ high }) => high), ...entries.map(({ low }) => low)];
  let open = extremes;

  /** Each search tries to reach as many unseen extremes as it can, which saves a separate search for each. */
  function attempt(required?: Bound): Solution | null {
    spend(budget, open.length);
    const wishes = open.map(({ side }) => ({ side, value: upperOf(side) }));
    const solution = search.solve(required, wishes);
    if (!solution) return null;
    for (const extreme of open) {
      extreme.seen = Math.max(extreme.seen, extreme.sign * (solution[extreme.side.variable] ?? 0));
    }
    open = open.filter(isOpen);
    return solution;
  }

  if (!attempt()) return null;
  for (const extreme of extremes) {
    const { side } = extreme;
    // A failed attempt lowers the side's upper bound for good. The first aims at that bound, and the rest halve the gap.
    if (isOpen(extreme)) attempt({ side, value: upperOf(side) });
    while (isOpen(extreme)) attempt({ side, value: Math.ceil((extreme.seen + upperOf(side)) / 2) });
  }
  return entries.map(({ item, high, low }) => [item, { min: Math.abs(low.seen), max: high.seen }]);
}
