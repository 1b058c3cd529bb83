import * as z from 'zod';
import { dateSchema } from '../../foundation/api/schemas.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { addDays } from '../../foundation/time/dates.ts';
import { quantitySchema } from '../../quote/line.ts';
import { yearIndexOf, yearsOf } from '../../reference/quote-fields/term.ts';
import type { ContractLine, ContractWithLines } from './contract.ts';
import { atContractedPrice, contractedPriceOf, type NewLine } from './contracted-price.ts';
import { entitlementOn, unitsOn } from './entitlements.ts';

export const usageSchema = z.object({
  measured_on: dateSchema,
  /** Units in use, by SKU. */
  measured: z
    .array(z.object({ sku: z.string().min(1).max(100), quantity: quantitySchema }))
    .max(1000)
    .refine((rows) => new Set(rows.map(({ sku }) => sku)).size === rows.length, 'Give each SKU once.'),
});
export type Usage = z.infer<typeof usageSchema>;

/** Days within one contract year over which the entitlement to a SKU, and its price, stay the same. */
export interface Stretch {
  /** The line whose price applies. */
  line: ContractLine;
  /** Counted from 0. */
  year: number;
  start_date: string;
  end_date: string;
  entitled: number;
  shortfall: number;
  unit_price: string;
}

/** The subscriptions of a contract, by SKU: what usage can be measured against. */
export function measurableLines({ lines }: ContractWithLines): Map<string, ContractLine[]> {
  return groupBy(
    lines.filter(({ calendar }) => calendar === 'ANNUAL' || calendar === 'MONTHLY'),
    ({ sku }) => sku,
  );
}

function stretchesOf(
  contract: ContractWithLines,
  lines: readonly ContractLine[],
  from: string,
  measured: number,
): Stretch[] {
  const years = yearsOf({ contract_start_date: contract.start_date, contract_end_date: contract.end_date });
  const edges = lines.flatMap((line) =>
    line.entitlements.flatMap((each) => [each.start_date, addDays(each.end_date, 1)]),
  );
  const starts = [...new Set([from, ...years.map(({ start }) => start), ...edges])]
    .filter((date) => date >= from && date <= contract.end_date)
    .sort();
  const stretches: Stretch[] = [];
  starts.forEach((start_date, index) => {
    const running = lines.filter((each) => entitlementOn(each, start_date));
    const line = running.find((each) => unitsOn(each, start_date) > 0) ?? running[0];
    if (!line) return;
    const end_date = addDays(starts[index + 1] ?? addDays(contract.end_date, 1), -1);
    const year = yearIndexOf(years, start_date);
    const entitled = running.reduce((units, each) => units + unitsOn(each, start_date), 0);
    const unit_price = formatDecimal(contractedPriceOf(entitlementOn(line, start_date)));
    const last = stretches.at(-1);
    const goesOn =
      last?.line === line && last.year === year && last.entitled === entitled && last.unit_price === unit_price;
    if (goesOn) last.end_date = end_date;
    else
      stretches.push({
        line,
        year,
        start_date,
        end_date,
        entitled,
        shortfall: Math.max(0, measured - entitled),
        unit_price,
      });
  });
  return stretches;
}

/** Compares usage with the entitlements from the measuring date to the contract's end. Ramps and earlier true-ups count. */
export function compareUsage(contract: ContractWithLines, { measured_on, measured }: Usage): Stretch[] {
  const bySku = measurableLines(contract);
  return measured.flatMap(({ sku, quantity }) => stretchesOf(contract, bySku.get(sku) ?? [], measured_on, quantity));
}

/** A stretch's line, for a quote that has the contract's own term, and its support if the contract has that. */
export function trueUpLines(
  contract: ContractWithLines,
  stretch: Stretch,
  policyUplift: string,
  newId: () => string,
): NewLine[] {
  const { line, year, start_date, end_date, shortfall, unit_price } = stretch;
  if (shortfall === 0) return [];
  const id = newId();
  const section = `Contract year ${year + 1}`;
  const extent = { quantity: shortfall, start_date, end_date };
  const price = atContractedPrice(line, parseDecimal(unit_price), year, { offered: '0', policy: policyUplift }, extent);
  const support = contract.lines.filter(({ parent_id }) => parent_id === line.id);
  return [
    { id, sku: line.sku, section, ...extent, ...price },
    ...support.map((each) => ({ id: newId(), sku: each.sku, section, parent_id: id, contract_line_id: each.id })),
  ];
}
