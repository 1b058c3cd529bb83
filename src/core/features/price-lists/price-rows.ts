import { compareDecimals } from '../../foundation/money/decimal.ts';
import type { RowValues } from '../../foundation/spreadsheets/columns.ts';
import { byRow, cellError, type TableReading } from '../../foundation/spreadsheets/reading.ts';
import { tiersFromText, tiersToText } from '../../reference/catalog/tiers.ts';
import type { Tiers } from '../../reference/pricing/model/types.ts';
import type { PRICE_LIST_COLUMNS } from './price-list-columns.ts';

type Written = RowValues<typeof PRICE_LIST_COLUMNS>;

/** Without a price, a row only describes a product. Its tiers are null for "None", and absent when it is silent. */
export type PriceRow = Omit<Written, 'tiers'> & { tiers?: Tiers | null };

function faultOf(row: Written, hasDates: boolean): [column: keyof Written, message: string] | undefined {
  if (row.list_price === undefined) {
    const onlyDescribes = row.delivery_type && !row.currency_code && !row.effective_from && !row.tiers;
    return onlyDescribes ? undefined : ['list_price', 'List price is missing.'];
  }
  if (!row.currency_code) return ['currency_code', 'Currency is missing. Give it in a "Currency" column.'];
  return hasDates && !row.effective_from ? ['effective_from', 'Effective from is missing.'] : undefined;
}

/** Two rows for one SKU, currency and day must agree. */
export function repeatProblem(earlier: { row: number; values: PriceRow }, later: PriceRow): string | undefined {
  const { list_price = '0', tiers, sku, currency_code } = earlier.values;
  const agrees =
    compareDecimals(list_price, later.list_price ?? '0') === 0 && tiersToText(tiers) === tiersToText(later.tiers);
  return agrees ? undefined : `Row ${earlier.row} gives ${sku} another ${currency_code} price for the same day.`;
}

/** The checks that need no catalog. With `startDate`, the file's own dates do not count. */
export function checkPriceRows(reading: TableReading<Written>, startDate?: string | null): TableReading<PriceRow> {
  const checked: TableReading<PriceRow> = { ...reading, rows: [], errors: [...reading.errors] };
  const hasDates = !startDate && 'effective_from' in reading.letters;
  const firstRows = new Map<string, (typeof checked.rows)[number]>();
  for (const { row, values: written } of reading.rows) {
    const refuse = (column: string, message: string): number =>
      checked.errors.push(cellError(reading, row, column, message));
    const fault = faultOf(written, hasDates);
    const read = written.tiers === undefined ? { tiers: undefined } : tiersFromText(written.tiers);
    if (fault) refuse(...fault);
    else if ('problem' in read) refuse('tiers', read.problem);
    else {
      const values = { ...written, tiers: read.tiers, effective_from: startDate ?? written.effective_from };
      const key = [values.sku.toUpperCase(), values.currency_code, values.effective_from].join('\n');
      const earlier = firstRows.get(key);
      const problem = earlier && repeatProblem(earlier, values);
      if (problem) refuse('list_price', problem);
      else checked.rows.push({ row, values });
      if (!earlier) firstRows.set(key, { row, values });
    }
  }
  checked.errors.sort(byRow);
  return checked;
}
