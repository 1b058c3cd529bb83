import { randomUUID } from 'node:crypto';
import type { ContractRow } from '../../../core/features/contracts/import-operations.ts';
import { unmatchedSku } from '../../../core/reference/catalog/match-sku.ts';
import type { Calendar, PricingLine } from '../../../core/reference/pricing/model/types.ts';
import { type DateRange, touches } from '../../../core/reference/quote-fields/term.ts';
import type { Complain } from './run-import.ts';

export interface Catalog {
  match: (written: string) => string[];
  /** Null for support that is priced from its parent. */
  calendars: ReadonlyMap<string, Calendar | null>;
}

/** An empty later year keeps the year before's quantity, or for a one-time product buys nothing. */
function rampOf(row: ContractRow, years: readonly DateRange[], isOneTime: boolean, complain: Complain): number[] {
  const later = [row.quantity_2, row.quantity_3, row.quantity_4, row.quantity_5];
  const first = years.findIndex((year) => touches({ start_date: row.line_start_date }, year));
  later.forEach((quantity, index) => {
    const year = index + 1;
    if (quantity && (year >= years.length || year <= first)) {
      const reason =
        year >= years.length
          ? `The contract has no year ${year + 1}.`
          : `The line starts in year ${first + 1}, with the units under Quantity.`;
      complain(row.row, `quantity_${year + 1}`, `${reason} Leave this empty.`);
    }
  });
  let previous = row.quantity;
  return years.map((_, year) => {
    if (year <= first) return year === first ? row.quantity : 0;
    return (previous = later[year - 1] ?? (isOneTime ? 0 : previous));
  });
}

export function importedLine(
  row: ContractRow,
  head: ContractRow,
  years: readonly DateRange[],
  catalog: Catalog,
  complain: Complain,
): PricingLine | undefined {
  const meanings = catalog.match(row.sku);
  const [sku] = meanings;
  if (!sku || meanings.length > 1) return complain(row.row, 'sku', unmatchedSku(row.sku, meanings));
  const { line_start_date: start_date = head.start_date } = row;
  if (start_date < head.start_date || start_date > head.end_date)
    return complain(row.row, 'line_start_date', 'Give a day within the contract.');
  if (Number(row.reseller_pct) > 0 && !head.reseller)
    return complain(row.row, 'reseller_pct', 'Name the reseller who has this discount.');
  if (Number(row.distributor_pct) > 0 && !head.distributor)
    return complain(row.row, 'distributor_pct', 'Name the distributor who has this discount.');
  return {
    id: randomUUID(),
    sku,
    start_date,
    quantities: rampOf(row, years, catalog.calendars.get(sku) === 'ONE_TIME', complain),
    unit_list_price: row.unit_price,
    discount_pct: row.discount_pct,
    reseller_pct: row.reseller_pct,
    distributor_pct: row.distributor_pct,
  };
}
