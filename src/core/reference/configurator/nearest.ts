import type { Option } from './read-model.ts';
import { atMost, type Problem, type Addend } from './solver/problem.ts';

/** An option's present quantity, and what it costs to change it at all. */
export interface Present {
  option: Option;
  quantity: number;
  reluctance: number;
}

/** The same problem, with a cost that counts the options changed first, and the units added or removed second. */
export function withChangeCosts(problem: Problem, present: readonly Present[]): { problem: Problem; costs: Addend[] } {
  const [uppers, rows] = [[...problem.uppers], [...problem.rows]];
  const allUnits = present.reduce((sum, { option }) => sum + option.maxQuantity, 1);
  const costs: Addend[] = [];
  for (const { option, quantity: given, reluctance } of present) {
    const { index: variable, maxQuantity } = option;
    const quantity = Math.min(given, maxQuantity);
    if (maxQuantity === 1) {
      costs.push({ variable, weight: (quantity === 0 ? 1 : -1) * (reluctance * allUnits + 1) });
      continue;
    }
    const [distance, isChanged] = [uppers.push(maxQuantity) - 1, uppers.push(1) - 1];
    const lessDistance = { variable: distance, weight: -1 };
    rows.push(
      atMost([{ variable, weight: 1 }, lessDistance], quantity),
      atMost([{ variable, weight: -1 }, lessDistance], -quantity),
      atMost(
        [
          { variable: distance, weight: 1 },
          { variable: isChanged, weight: -maxQuantity },
        ],
        0,
      ),
    );
    costs.push({ variable: distance, weight: 1 });
    // A quantity above the maximum must change in any solution.
    if (given === quantity) costs.push({ variable: isChanged, weight: reluctance * allUnits });
  }
  return { problem: { uppers, rows }, costs };
}
