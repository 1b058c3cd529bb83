import { groupBy } from '../../foundation/collections/group-by.ts';
import { compareDecimals } from '../../foundation/money/decimal.ts';
import type { RowValues } from '../../foundation/spreadsheets/columns.ts';
import { someOf } from '../../foundation/spreadsheets/data-rows.ts';
import { byRow, cellError, type TableReading } from '../../foundation/spreadsheets/reading.ts';
import { countOf } from '../../foundation/text/words.ts';
import { tiersFromText, tiersToText } from '../../reference/catalog/tiers.ts';
import type { Tiers } from '../../reference/pricing/model/types.ts';
import type { PRICE_IMPORT_COLUMNS } from './price-list-columns.ts';

type Written = RowValues<typeof PRICE_IMPORT_COLUMNS>;

/** A row without a price only describes a product. Its tiers are null for "None", and absent when the cell is empty. */
export type PriceRow = Omit<Written, 'tiers' | 'is_active'> & { tiers?: Tiers | null };

type WrittenRow = TableReading<Written>['rows'][number];

function faultOf(
  { values: row, faults }: WrittenRow,
  hasDates: boolean,
): [column: keyof Written, message: string] | undefined {
  if (row.list_price === undefined) {
    const hasDelivery = row.delivery_type ?? faults?.some(({ column }) => column === 'delivery_type');
    const onlyDescribes = hasDelivery && !row.currency_code && !row.effective_from && !row.tiers;
    return onlyDescribes ? undefined : ['list_price', 'List price is missing.'];
  }
  return hasDates && !row.effective_from ? ['effective_from', 'Effective from is missing.'] : undefined;
}

/** Two rows for one SKU, currency and day must agree. */
export function repeatProblem(earlier: { row: number; values: PriceRow }, later: PriceRow): string | undefined {
  const { list_price = '0', tiers, sku, currency_code } = earlier.values;
  const agrees =
    compareDecimals(list_price, later.list_price ?? '0') === 0 && tiersToText(tiers) === tiersToText(later.tiers);
  return agrees ? undefined : `Row ${earlier.row} gives ${sku} another ${currency_code} price for the same day.`;
}

function withoutInactive(rows: readonly WrittenRow[], notes: string[]): WrittenRow[] {
  const inactive = rows.filter(({ values }) => values.is_active === false).map(({ values }) => values.sku);
  if (inactive.length > 0) notes.push(`Skipped ${countOf(inactive.length, 'inactive row')}: ${someOf(inactive)}.`);
  return rows.filter(({ values }) => values.is_active !== false);
}

/**
 * Moves each price to the start date. Where the file dates several prices for one SKU and currency, as a downloaded
 * list does, the one in force on that day moves, earlier ones are left out, and later ones keep their dates.
 */
function startingOn(startDate: string, rows: readonly WrittenRow[], notes: string[]): WrittenRow[] {
  const moved: WrittenRow[] = [];
  let later = 0;
  for (const group of groupBy(rows, ({ values }) => `${values.sku.toUpperCase()}\n${values.currency_code}`).values()) {
    const dates = group.flatMap(({ values }) => values.effective_from ?? []).sort();
    const inForce = dates.findLast((date) => date <= startDate) ?? dates[0] ?? startDate;
    for (const row of group) {
      const date = row.values.effective_from ?? inForce;
      const effective_from = date > inForce ? date : row.values.list_price && startDate;
      if (date > inForce) later += 1;
      if (date >= inForce) moved.push({ ...row, values: { ...row.values, effective_from } });
    }
  }
  const earlier = rows.length - moved.length;
  if (earlier > 0) notes.push(`Skipped ${countOf(earlier, 'row')} that a later row replaces by the start date.`);
  if (later > 0) notes.push(`${countOf(later, 'later price')} in the file will still start as dated there.`);
  return moved.sort((left, right) => left.row - right.row);
}

/** The checks that need no catalog. */
export function checkPriceRows(reading: TableReading<Written>, startDate?: string | null): TableReading<PriceRow> {
  const notes = [...reading.notes];
  const checked: TableReading<PriceRow> = { ...reading, rows: [], errors: [...reading.errors], notes };
  const hasDates = !startDate && 'effective_from' in reading.letters;
  const active = withoutInactive(reading.rows, notes);
  const firstRows = new Map<string, (typeof checked.rows)[number]>();
  for (const writtenRow of startDate ? startingOn(startDate, active, notes) : active) {
    const { row } = writtenRow;
    const { is_active: _active, ...written } = writtenRow.values;
    const refuse = (column: string, message: string): number =>
      checked.errors.push(cellError(reading, row, column, message));
    const fault = faultOf(writtenRow, hasDates);
    const read = written.tiers === undefined ? { tiers: undefined } : tiersFromText(written.tiers);
    if (fault) refuse(...fault);
    else if ('problem' in read) refuse('tiers', read.problem);
    else {
      const values = { ...written, tiers: read.tiers };
      const faults = writtenRow.faults?.filter(({ column }) => column !== 'effective_from');
      const key = [values.sku.toUpperCase(), values.currency_code, values.effective_from].join('\n');
      const earlier = firstRows.get(key);
      const problem = earlier && repeatProblem(earlier, values);
      if (problem) refuse('list_price', problem);
      else checked.rows.push({ row, values, faults });
      if (!earlier) firstRows.set(key, { row, values });
    }
  }
  checked.errors.sort(byRow);
  return checked;
}
