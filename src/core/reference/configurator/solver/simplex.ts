// The dual simplex method on a dense tableau, in floating point. Its results are only hints, which `relaxation.ts`
// verifies.
import { type Budget, spend } from './budget.ts';
import type { Row } from './problem.ts';
import { itemAt } from './trail.ts';

/** A variable, or the left-hand side of a row. */
interface Unknown {
  lower: number;
  upper: number;
  value: number;
  /** The row that it stands for, and the number that the row was divided by. */
  source: { row: Row; scale: number } | null;
  /** While it is basic, it is the sum of these times the columns. Otherwise it is a column, at one of its bounds. */
  weights: Float64Array | null;
  column: number;
}

type Basic = Unknown & { weights: Float64Array };

export interface Tableau {
  variables: readonly Unknown[];
  columns: Unknown[];
  basics: Basic[];
  /** What one more of each column adds to the cost. */
  costs: Float64Array;
  budget: Budget;
}

/** How much of each row to take, so that they add up to an inequality that bounds the cost or cannot hold. */
export type Multipliers = [Row, number][];

export type Outcome = { status: 'optimal' | 'infeasible'; multipliers: Multipliers } | { status: 'stalled' };

const TOLERANCE = 1e-9;
const MIN_PIVOT = 1e-9;
/** How many tableau cells count as one step of the budget. */
const CELLS_PER_STEP = 8;

export function createTableau(costs: readonly number[], budget: Budget): Tableau {
  const variables = costs.map((_, column) => ({ lower: 0, upper: 0, value: 0, source: null, weights: null, column }));
  return { variables, columns: [...variables], basics: [], costs: Float64Array.from(costs), budget };
}

function moveColumn({ basics, budget }: Tableau, unknown: Unknown, value: number): void {
  const change = value - unknown.value;
  if (change === 0) return;
  spend(budget, basics.length / 2);
  unknown.value = value;
  for (const basic of basics) basic.value += change * (basic.weights[unknown.column] ?? 0);
}

/** A column goes to its cheaper bound, which keeps the tableau ready to be solved again from where it stands. */
export function setBounds(tableau: Tableau, variable: number, lower: number, upper: number): void {
  const unknown = itemAt(tableau.variables, variable);
  if (unknown.lower === lower && unknown.upper === upper) return;
  unknown.lower = lower;
  unknown.upper = upper;
  if (!unknown.weights) moveColumn(tableau, unknown, (tableau.costs[unknown.column] ?? 0) < 0 ? upper : lower);
}

export function addToTableau({ variables, columns, basics, budget }: Tableau, row: Row): void {
  const scale = row.addends.reduce((largest, { weight }) => Math.max(largest, Math.abs(weight)), 1);
  const weights = new Float64Array(columns.length);
  let value = 0;
  for (const { variable, weight } of row.addends) {
    const [unknown, share] = [itemAt(variables, variable), weight / scale];
    value += share * unknown.value;
    if (!unknown.weights) weights[unknown.column] = (weights[unknown.column] ?? 0) + share;
    else {
      spend(budget, columns.length / CELLS_PER_STEP);
      for (let column = 0; column < weights.length; column += 1) {
        weights[column] = (weights[column] ?? 0) + share * (unknown.weights[column] ?? 0);
      }
    }
  }
  basics.push({ lower: -Infinity, upper: row.limit / scale, value, source: { row, scale }, weights, column: -1 });
}

function furthestOutOfBounds(basics: readonly Basic[]): Basic | null {
  let [furthest, distance]: [Basic | null, number] = [null, TOLERANCE];
  for (const basic of basics) {
    const outBy = Math.max(basic.lower - basic.value, basic.value - basic.upper) / (1 + Math.abs(basic.value));
    if (outBy > distance) [furthest, distance] = [basic, outBy];
  }
  return furthest;
}

/** The column that moves a basic unknown in the given direction at the least cost. */
function cheapestColumn({ columns, costs }: Tableau, { weights }: Basic, direction: number): Unknown | null {
  let [cheapest, bestRatio, bestSize]: [Unknown | null, number, number] = [null, Infinity, 0];
  for (let index = 0; index < weights.length; index += 1) {
    const effect = direction * (weights[index] ?? 0);
    const size = Math.abs(effect);
    if (size < MIN_PIVOT) continue;
    const column = itemAt(columns, index);
    if (effect > 0 ? column.value >= column.upper : column.value <= column.lower) continue;
    const ratio = Math.abs(costs[index] ?? 0) / size;
    if (ratio < bestRatio || (ratio === bestRatio && size > bestSize))
      [cheapest, bestRatio, bestSize] = [column, ratio, size];
  }
  return cheapest;
}

/** Makes `entering` basic, and `leaving` a column at the value `bound`. */
function pivot(tableau: Tableau, leaving: Basic, entering: Unknown, bound: number): void {
  const { basics, columns, costs, budget } = tableau;
  const { weights } = leaving;
  const { column } = entering;
  const pivotWeight = weights[column] ?? 1;
  moveColumn(tableau, entering, entering.value + (bound - leaving.value) / pivotWeight);
  const nonZero: number[] = [];
  weights[column] = -1;
  for (let index = 0; index < weights.length; index += 1) {
    if (weights[index] === 0) continue;
    weights[index] = -(weights[index] ?? 0) / pivotWeight;
    nonZero.push(index);
  }
  function substitute(other: Float64Array): void {
    const share = other[column] ?? 0;
    if (share === 0 || other === weights) return;
    spend(budget, nonZero.length / 4);
    other[column] = 0;
    for (const index of nonZero) {
      const added = share * (weights[index] ?? 0);
      const sum = (other[index] ?? 0) + added;
      // When two numbers cancel, the remainder is rounding noise. Zeroing it keeps the tableau sparse.
      other[index] = Math.abs(sum) < 1e-13 * Math.abs(added) ? 0 : sum;
    }
  }
  for (const basic of basics) substitute(basic.weights);
  substitute(costs);
  basics[basics.indexOf(leaving)] = Object.assign(entering, { weights, column: -1 });
  columns[column] = Object.assign(leaving as Unknown, { weights: null, column, value: bound });
}

function multipliersOf(columns: readonly Unknown[], weights: Float64Array, sign: number): Multipliers {
  const multipliers: Multipliers = [];
  for (const { source, column } of columns) {
    const amount = sign * (weights[column] ?? 0);
    if (source && amount > 0) multipliers.push([source.row, amount / source.scale]);
  }
  return multipliers;
}

/** Finds the cheapest values, whole or not, within the bounds and the rows that were added. */
export function solveTableau(tableau: Tableau): Outcome {
  const { basics, columns, costs, budget } = tableau;
  for (let pivots = 0; pivots < 100 + 10 * basics.length; pivots += 1) {
    spend(budget, basics.length + columns.length / 2);
    const leaving = furthestOutOfBounds(basics);
    if (!leaving) return { status: 'optimal', multipliers: multipliersOf(columns, costs, -1) };
    const direction = leaving.value < leaving.lower ? 1 : -1;
    const entering = cheapestColumn(tableau, leaving, direction);
    if (!entering) {
      const multipliers = multipliersOf(columns, leaving.weights, direction);
      if (leaving.source) multipliers.push([leaving.source.row, 1 / leaving.source.scale]);
      return { status: 'infeasible', multipliers };
    }
    pivot(tableau, leaving, entering, direction > 0 ? leaving.lower : leaving.upper);
  }
  return { status: 'stalled' };
}
