// An early renewal starts from what is in force on the old contract's last day. These are the quantities agreed for later.
import { groupBy } from '../../../foundation/collections/group-by.ts';
import { addDays } from '../../../foundation/time/dates.ts';
import type { ContractLine, ContractWithLines } from '../contract.ts';
import { unitsOn } from '../entitlements.ts';
import { kindsOf, stepsOf, unitsHeld } from './held.ts';

/** A day from which the contract grants another quantity of a SKU. */
export interface Step {
  sku: string;
  start_date: string;
  quantity: number;
  /** How far that is above the quantity that is renewed. It is negative for a step below it. */
  extra: number;
  /** The lines that make up the quantity. */
  lines: readonly ContractLine[];
}

/** Units beyond the renewed quantity, at the price of a line. Without an end date they run as long as the new term. */
export interface Growth {
  line: ContractLine;
  quantity: number;
  start_date: string;
  end_date?: string;
}

/** The steps from the new term's first day to the contract's agreed end, by SKU and then by date. */
export function laterSteps(contract: ContractWithLines, firstDay: string, agreedEnd: string): Step[] {
  const kindOf = kindsOf(contract);
  const recurring = contract.lines.filter((line) => ['subscription', 'support'].includes(kindOf(line)));
  return [...groupBy(recurring, ({ sku }) => sku)].flatMap(([sku, lines]) => {
    const renewed = unitsHeld(lines, addDays(firstDay, -1));
    return stepsOf(lines)
      .filter(({ start_date }) => start_date >= firstDay && start_date <= agreedEnd)
      .map((step) => ({ ...step, sku, extra: step.quantity - renewed, lines }));
  });
}

/** The additions that bring one SKU to each of its steps. A step down ends the newest of them first. */
function growthOfSku(steps: readonly Step[]): Growth[] {
  const all: Growth[] = [];
  const running: Growth[] = [];
  for (const { start_date, extra, lines } of steps) {
    const eve = addDays(start_date, -1);
    const missing = (): number => running.reduce((units, { quantity }) => units - quantity, Math.max(0, extra));
    function begin(line: ContractLine, most: number): void {
      const growth = { line, quantity: Math.min(most, missing()), start_date };
      if (growth.quantity <= 0) return;
      all.push(growth);
      running.push(growth);
    }
    for (const line of lines) begin(line, unitsOn(line, start_date) - unitsOn(line, eve));
    for (const growth of running.toReversed()) {
      if (missing() >= 0) break;
      running.pop();
      growth.end_date = eve;
    }
    // What the step down has ended may be more than it had to.
    for (const line of lines) begin(line, unitsOn(line, start_date));
  }
  return all;
}

/** What must be added to the renewed quantities for the customer to keep these steps. */
export function growthOf(steps: readonly Step[]): Growth[] {
  return [...groupBy(steps, ({ sku }) => sku).values()].flatMap(growthOfSku);
}
