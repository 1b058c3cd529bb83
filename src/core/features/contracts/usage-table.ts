import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { readTable, type TableSource } from '../../foundation/spreadsheets/read-table.ts';
import {
  byRow,
  cellError,
  quoted,
  type TableChoices,
  type TableReading,
} from '../../foundation/spreadsheets/reading.ts';
import { countOf } from '../../foundation/text/words.ts';
import { skuMatcher } from '../../reference/catalog/match-sku.ts';
import { USAGE_COLUMNS } from './columns.ts';

export interface UsageReading extends Omit<TableReading<unknown>, 'rows'> {
  measured: Map<string, number>;
}

/** Reads one contract's usage. Rows for the same SKU, such as one for each site, are added up. */
export function readUsage(
  source: TableSource,
  contractNumber: string,
  skus: readonly string[],
  choices: TableChoices,
): UsageReading {
  const { rows, ...reading } = readTable(source, USAGE_COLUMNS, { choices, withoutHeader: ['sku', 'quantity'] });
  const match = skuMatcher(skus);
  const own = rows.filter(
    ({ values }) => (values.contract ?? contractNumber).toUpperCase() === contractNumber.toUpperCase(),
  );
  const [errors, notes] = [[...reading.errors], [...reading.notes]];
  const measured = new Map<string, number>();
  const strangers = new Set<string>();
  for (const { row, values } of own) {
    const meanings = match(values.sku);
    const sku = meanings.length === 1 ? meanings[0] : undefined;
    const sum = (measured.get(sku ?? '') ?? 0) + values.quantity;
    if (!sku) strangers.add(quoted(values.sku));
    else if (sum > MAX_UNITS)
      errors.push(cellError(reading, row, 'quantity', `${sku} adds up to more than 1,000,000,000.`));
    else measured.set(sku, sum);
  }
  if (own.length < rows.length) notes.push(`Skipped ${countOf(rows.length - own.length, 'row')} of other contracts.`);
  if (strangers.size > 0) {
    notes.push(
      `Left out, since this contract has no such subscription: ${[...strangers].slice(0, 20).join(', ')}. Quote it as a mid-term addition.`,
    );
  }
  return { ...reading, errors: errors.sort(byRow), notes, measured };
}

/** A corrected file replaces the one before it. Only figures that were typed for SKUs in neither of them stay. */
export function withUsageFile(
  typed: ReadonlyMap<string, string>,
  earlier: UsageReading | undefined,
  reading: UsageReading,
): Map<string, string> {
  const figuresOf = (file?: UsageReading): Map<string, number> =>
    file?.errors.length === 0 ? file.measured : new Map();
  const replaced = figuresOf(earlier);
  return new Map([
    ...[...typed].filter(([sku]) => !replaced.has(sku)),
    ...Array.from(figuresOf(reading), ([sku, units]) => [sku, String(units)] as const),
  ]);
}
