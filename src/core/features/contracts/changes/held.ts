import { groupBy } from '../../../foundation/collections/group-by.ts';
import { addDays } from '../../../foundation/time/dates.ts';
import type { Held } from '../../../quote/changes/contract-change.ts';
import { type TermFields, termOf, yearsOf } from '../../../reference/quote-fields/term.ts';
import type { ContractLine, ContractWithLines } from '../contract.ts';
import { unitsOn } from '../entitlements.ts';

/** Gives a line's kind. Support on a subscription has no quantity of its own. */
export function kindsOf({ lines }: ContractWithLines): (line: ContractLine) => Held['kind'] {
  const subscriptions = new Set(lines.filter(({ calendar }) => calendar !== 'ONE_TIME').map(({ id }) => id));
  return ({ calendar, parent_id }) => {
    if (calendar) return calendar === 'ONE_TIME' ? 'purchase' : 'subscription';
    return subscriptions.has(parent_id ?? '') ? 'following_support' : 'support';
  };
}

export function unitsHeld(lines: readonly ContractLine[], day: string): number {
  return lines.reduce((units, line) => units + unitsOn(line, day), 0);
}

/** The days on which some lines together go to another quantity, in order. */
export function stepsOf(lines: readonly ContractLine[]): { start_date: string; quantity: number }[] {
  const edges = lines.flatMap(({ entitlements }) =>
    entitlements.flatMap(({ start_date, end_date }) => [start_date, addDays(end_date, 1)]),
  );
  return [...new Set(edges)]
    .sort()
    .map((start_date) => ({ start_date, quantity: unitsHeld(lines, start_date) }))
    .filter(({ quantity }, index, all) => quantity !== (all[index - 1]?.quantity ?? 0));
}

/** What the contract grants of each SKU from a day on, in the years of a quote with the given term. */
export function heldFrom(contract: ContractWithLines, day: string, term: TermFields): Held[] {
  const kindOf = kindsOf(contract);
  const days = yearsOf(term).map(({ start, end }) => (end < day ? null : start > day ? start : day));
  const lastDay = termOf(term).end;
  const isWithinAYear = (date: string): boolean => day < date && date <= lastDay && !days.includes(date);
  return Array.from(
    groupBy(contract.lines, ({ sku }) => sku),
    ([sku, lines]) => ({
      sku,
      name: lines[0]?.name ?? sku,
      kind: lines.map(kindOf).find((kind) => kind !== 'following_support') ?? 'following_support',
      quantities: days.map((each) => (each === null ? null : unitsHeld(lines, each))),
      steps: stepsOf(lines).filter(({ start_date }) => isWithinAYear(start_date)),
    }),
  );
}
