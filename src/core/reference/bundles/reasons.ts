import { formatCount, listOf } from '../../foundation/text/words.ts';
import type { Explanation } from '../configurator/configurator.ts';
import type { Choice, Choices, Configuration } from '../configurator/model.ts';
import { amountOf, type BundleOption, optionsIn } from './definition.ts';
import type { OpenBundle } from './open-bundle.ts';

export function leastOf(choice: Choice | undefined): number {
  return typeof choice === 'object' ? choice.at_least : (choice ?? 0);
}

/** Why nobody can build the bundle, whatever they choose. */
export function whyUnbuildable({ engine, words, notOnSale, onSale }: OpenBundle): string {
  const { conflict = [], rules = [] } = engine.explain(onSale()) ?? {};
  return [...rules.map(words.rule), ...conflict.flatMap((id) => notOnSale.get(id) ?? [])].join(' ');
}

interface Attempt {
  bundle: OpenBundle;
  option: BundleOption;
  choices: Choices;
}

function quantityAsked({ id, min_quantity }: BundleOption, choices: Choices): number {
  const least = leastOf(choices[id]);
  return least === 0 ? 0 : Math.max(least, min_quantity);
}

/** Such as "Needs 2 slots; 2 × 10G card use both." */
function shortage({ bundle, option, choices }: Attempt, resource: string, others: readonly BundleOption[]): string {
  const { words, definition } = bundle;
  const usedBy = (each: BundleOption): number => amountOf(each.uses, resource) * quantityAsked(each, choices);
  const named = (each: BundleOption): string => {
    const quantity = quantityAsked(each, choices);
    return quantity > 1 ? `${formatCount(quantity)} × ${words.option(each.id)}` : words.option(each.id);
  };
  const withOthers = others.length > 0 ? ` with ${listOf(others.map(named))}` : '';
  if (usedBy(option) === 0) return `There would be too few ${words.resource(resource)}${withOthers}.`;

  const needs = `Needs ${words.amount(resource, usedBy(option))}`;
  const users = others.filter((other) => usedBy(other) > 0);
  const isFixed = optionsIn(definition).every(({ provides }) => amountOf(provides, resource) === 0);
  const provided = definition.resources.find(({ id }) => id === resource)?.provided ?? 0;
  if (!isFixed) return `${needs}, which is more than is available${withOthers}.`;
  if (usedBy(option) > provided) return `${needs}, and the bundle has only ${formatCount(provided)}.`;
  if (users.length === 0) return `${needs}, but too few of the ${formatCount(provided)} are free${withOthers}.`;

  const used = users.reduce((sum, user) => sum + usedBy(user), 0);
  const all = provided === 1 ? 'it' : provided === 2 ? 'both' : `all ${formatCount(provided)}`;
  const share = used === provided ? all : `${formatCount(used)} of the ${formatCount(provided)}`;
  const isOne = users.length === 1 && users.every((user) => quantityAsked(user, choices) === 1);
  return `${needs}; ${listOf(users.map(named))} ${isOne ? 'uses' : 'use'} ${share}.`;
}

/** Describes, in one sentence, the most relevant of the rules that block an option. */
export function describeObstacle(attempt: Attempt, { conflict, rules }: Explanation): string {
  const { bundle, option, choices } = attempt;
  const { words, notOnSale } = bundle;
  const others = optionsIn(bundle.definition).filter(({ id }) => id !== option.id && conflict.includes(id));
  const picked = others.filter(({ id }) => leastOf(choices[id]) > 0);
  const removed = others.filter(({ id }) => leastOf(choices[id]) === 0 && !notOnSale.has(id));
  const causes = [
    ...others.flatMap(({ id }) => notOnSale.get(id) ?? []),
    ...(removed.length > 0 ? [`You left out ${listOf(removed.map(({ id }) => words.option(id)))}.`] : []),
  ];

  const resources = rules.filter(({ kind }) => kind === 'resource');
  const constraints = rules.filter(({ kind }) => kind === 'constraint');
  const scarce = resources.find(({ id }) => amountOf(option.uses, id) > 0) ?? resources[0];
  const stated = constraints.length > 0 || scarce ? constraints : rules;
  const sentences = [...stated.slice(0, 2).map(words.rule), ...(scarce ? [shortage(attempt, scarce.id, picked)] : [])];
  return [...sentences, ...causes].join(' ');
}

/** Such as ["remove 10G card", "change Power supply to 2"]. */
export function describeChanges(
  { definition, words }: Pick<OpenBundle, 'definition' | 'words'>,
  before: Configuration,
  after: Configuration,
  except: ReadonlySet<string>,
): string[] {
  return optionsIn(definition).flatMap(({ id }) => {
    const [from, to] = [amountOf(before, id), amountOf(after, id)];
    if (from === to || except.has(id)) return [];
    if (to === 0) return `remove ${words.option(id)}`;
    if (from > 0) return `change ${words.option(id)} to ${formatCount(to)}`;
    return `add ${to > 1 ? `${formatCount(to)} × ` : ''}${words.option(id)}`;
  });
}
