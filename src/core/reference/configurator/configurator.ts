import { brokenRules, resourceUse, type ResourceUse } from './check.ts';
import { compileChoice, type CompiledRule, compileModel, compileResources } from './compile.ts';
import { minimalConflict } from './minimal-conflict.ts';
import type { Choices, Configuration, Model, QuantityRange, Resources, Rule } from './model.ts';
import { withChangeCosts } from './nearest.ts';
import { readModel } from './read-model.ts';
import { type Chosen, readChoices, readConfiguration, readPrices } from './read-question.ts';
import { readResources } from './read-values.ts';
import { type Budget, createBudget, DEFAULT_BUDGET } from './solver/budget.ts';
import { minimize } from './solver/minimize.ts';
import type { Problem, Solution } from './solver/problem.ts';
import { rangesOf } from './solver/ranges.ts';
import { createSearch } from './solver/search.ts';

export type ChooseResult =
  | { valid: true; options: Record<string, QuantityRange> }
  | { valid: false; conflict: string[] };

/** Why some choices cannot hold together. It is minimal: every choice and rule in it is needed for the conflict. */
export interface Explanation {
  conflict: string[];
  rules: Rule[];
}

export interface NearestOptions {
  needs?: Resources;
  /** Options to leave alone where any others can change instead, such as those that the user picked. */
  keep?: readonly string[];
}

export interface Configurator {
  /** Each option's smallest and largest quantity over all valid configurations that have these choices. */
  choose: (choices?: Choices, needs?: Resources) => ChooseResult;
  /** A valid configuration of the least total price that has these choices. A missing price is 0. */
  cheapest: (choices?: Choices, prices?: Readonly<Record<string, string>>, needs?: Resources) => Configuration | null;
  /** Null when some valid configuration has these choices. */
  explain: (choices?: Choices, needs?: Resources) => Explanation | null;
  /** A valid configuration that has these choices, and differs from the present one in the fewest options. */
  nearest: (present: Configuration, choices?: Choices, options?: NearestOptions) => Configuration | null;
  /** The rules that a configuration breaks. Empty when it is valid. */
  check: (configuration: Configuration, needs?: Resources) => Rule[];
  resources: (configuration: Configuration, needs?: Resources) => ResourceUse[];
}

interface Question {
  chosen: readonly Chosen[];
  rules: readonly CompiledRule[];
  budget: Budget;
}

/** `budget` is the steps of work that one question may take before it is refused with `TOO_LARGE`. */
export function configurator(input: Model, { budget = DEFAULT_BUDGET }: { budget?: number } = {}): Configurator {
  const model = readModel(input);
  const options = [...model.options.values()];
  const { uppers, links, rules: modelRules } = compileModel(model);

  function ask(choices: unknown, needs: unknown): Question {
    const rules = [...modelRules, ...compileResources(model, readResources(needs, 'needs'))];
    return { chosen: readChoices(model, choices), rules, budget: createBudget(budget) };
  }

  function problemOf({ chosen, rules }: Question): Problem {
    return { uppers, rows: [...chosen.flatMap(compileChoice), ...links, ...rules.flatMap(({ rows }) => rows)] };
  }

  const canHold = (question: Question): boolean => createSearch(problemOf(question), question.budget).solve() !== null;

  function conflictOf(question: Question): Chosen[] {
    return minimalConflict(question.chosen, (chosen) => canHold({ ...question, chosen }));
  }

  function configurationOf(solution: Solution | null): Configuration | null {
    if (!solution) return null;
    const quantities = options.map(({ id, index }) => [id, solution[index] ?? 0] as const);
    return Object.fromEntries(quantities.filter(([, quantity]) => quantity > 0));
  }

  const idsOf = (chosen: readonly Chosen[]): string[] => chosen.map(({ option }) => option.id);

  return {
    choose(choices, needs) {
      const question = ask(choices, needs);
      const ranges = rangesOf(problemOf(question), options, question.budget);
      if (!ranges) return { valid: false, conflict: idsOf(conflictOf(question)) };
      return { valid: true, options: Object.fromEntries(ranges.map(([{ id }, range]) => [id, range])) };
    },
    cheapest(choices, prices, needs) {
      const question = ask(choices, needs);
      const costs = Array.from(readPrices(model, prices), ([{ index }, weight]) => ({ variable: index, weight }));
      return configurationOf(minimize(problemOf(question), costs, question.budget));
    },
    explain(choices, needs) {
      const question = ask(choices, needs);
      if (canHold(question)) return null;
      const chosen = conflictOf(question);
      const behind = minimalConflict(question.rules, (rules) => canHold({ ...question, chosen, rules }));
      return { conflict: idsOf(chosen), rules: behind.map(({ rule }) => ({ ...rule })) };
    },
    nearest(present, choices, { needs, keep } = {}) {
      const question = ask(choices, needs);
      const [quantityOf, kept] = [readConfiguration(model, present), new Set(keep)];
      const { problem, costs } = withChangeCosts(
        problemOf(question),
        options.map((option) => ({
          option,
          quantity: quantityOf(option),
          reluctance: kept.has(option.id) ? options.length : 1,
        })),
      );
      return configurationOf(minimize(problem, costs, question.budget));
    },
    check: (configuration, needs) => brokenRules(model, configuration, needs),
    resources: (configuration, needs) => resourceUse(model, configuration, needs),
  };
}
