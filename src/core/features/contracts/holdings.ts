import { groupBy } from '../../foundation/collections/group-by.ts';
import type { ContractWithLines } from './contract.ts';
import { unitsOn } from './entitlements.ts';

export interface Holding {
  sku: string;
  name: string;
  quantity: number;
  /** The first day after which some of it lapses. Null for what was bought outright. */
  until: string | null;
  contract_numbers: string[];
}

/** What the contracts grant on a day, by SKU. */
export function holdingsOn(contracts: readonly ContractWithLines[], date: string): Holding[] {
  const held = contracts
    .flatMap(({ number, lines }) => lines.map((line) => ({ number, line, quantity: unitsOn(line, date) })))
    .filter(({ quantity }) => quantity > 0);
  const holdings = Array.from(
    groupBy(held, ({ line }) => line.sku),
    ([sku, parts]) => {
      const ends = parts.flatMap(({ line }) =>
        line.calendar === 'ONE_TIME'
          ? []
          : (line.entitlements.findLast(({ quantity }) => quantity > 0)?.end_date ?? []),
      );
      return {
        sku,
        name: parts[0]?.line.name ?? sku,
        quantity: parts.reduce((sum, { quantity }) => sum + quantity, 0),
        until: ends.sort()[0] ?? null,
        contract_numbers: [...new Set(parts.map(({ number }) => number))],
      };
    },
  );
  return holdings.sort((left, right) => left.sku.localeCompare(right.sku));
}
