import { PRICE_LIST_COLUMNS } from '../../../core/features/price-lists/price-list-columns.ts';
import { checkPriceRows, type PriceRow } from '../../../core/features/price-lists/price-rows.ts';
import type { TableChoices, TableReading } from '../../../core/foundation/spreadsheets/reading.ts';
import { readTableBytes } from '../../foundation/spreadsheets/read-table-bytes.ts';

export async function readPriceList(
  bytes: Uint8Array,
  choices: TableChoices,
  startDate?: string | null,
): Promise<TableReading<PriceRow>> {
  const { effective_from: _date, ...undated } = PRICE_LIST_COLUMNS;
  // Dates that are overridden are not read, so that they raise no question.
  const columns = startDate ? undated : PRICE_LIST_COLUMNS;
  return checkPriceRows(await readTableBytes(bytes, columns, { choices }), startDate);
}
