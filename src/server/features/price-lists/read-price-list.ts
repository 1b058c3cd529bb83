import { PRICE_IMPORT_COLUMNS } from '../../../core/features/price-lists/price-list-columns.ts';
import { checkPriceRows, type PriceRow } from '../../../core/features/price-lists/price-rows.ts';
import type { TableChoices, TableReading } from '../../../core/foundation/spreadsheets/reading.ts';
import { readTableBytes } from '../../foundation/spreadsheets/read-table-bytes.ts';

export async function readPriceList(
  bytes: Uint8Array,
  choices: TableChoices,
  startDate?: string | null,
): Promise<TableReading<PriceRow>> {
  // Dates that a start date overrides only put a SKU's prices in order, so they raise no question.
  const effective_from = { ...PRICE_IMPORT_COLUMNS.effective_from, lenient: Boolean(startDate) };
  const columns = { ...PRICE_IMPORT_COLUMNS, effective_from };
  return checkPriceRows(await readTableBytes(bytes, columns, { choices }), startDate);
}
