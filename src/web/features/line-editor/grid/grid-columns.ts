import {
  type CellContext,
  type CellName,
  cellValue,
  CELLS,
  hasCell,
  isYearCell,
  YEAR_CELLS,
} from '../../../../core/features/line-editor/cells.ts';
import { trimDecimal } from '../../../../core/foundation/money/decimal.ts';
import { formatAmount, formatUnitPrice } from '../../../../core/foundation/money/format.ts';
import { unambiguous } from '../../../../core/foundation/spreadsheets/typed-number.ts';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import type { LineDetail } from '../../../../core/reference/pricing/explain.ts';
import { type DateRange, dateRangeOf } from '../../../../core/reference/quote-fields/term.ts';
import type { ShownLevel } from '../../../quote/prices/price-levels.ts';

export type GridColumn = { label: string; width: number } & (
  | { kind: 'product'; id: 'product' }
  | { kind: 'value'; id: CellName }
  | { kind: 'amount'; id: ShownLevel['level'] }
);

export const COLUMN_GROUP_LABELS = {
  years: 'A quantity for each year',
  dates: 'Line dates',
  rates: 'Channel rates and uplift',
  amounts: 'Every amount',
} as const;
export type ColumnGroup = keyof typeof COLUMN_GROUP_LABELS;

/** What the rows need to know of the quote. It stays the same object while only lines change. */
export interface GridContext extends CellContext {
  term: DateRange;
  currency: string;
  levels: readonly ShownLevel[];
  columns: readonly GridColumn[];
  isEditable: boolean;
  /** Then `SA-LAP`'s quantity is access points × devices. */
  countsAccessPoints: boolean;
}

/** A column that holds something cannot be hidden. */
export function groupsInUse(lines: readonly QuoteLine[]): ColumnGroup[] {
  const uses: [ColumnGroup, (line: QuoteLine) => unknown][] = [
    ['years', (line) => line.quantities],
    ['dates', (line) => line.start_date ?? line.end_date],
    ['rates', (line) => line.reseller_pct ?? line.distributor_pct ?? line.uplift_pct],
  ];
  return uses.filter(([, isUsedBy]) => lines.some(isUsedBy)).map(([group]) => group);
}

export function columnsOf(
  groups: readonly ColumnGroup[],
  yearCount: number,
  levels: readonly ShownLevel[],
): GridColumn[] {
  const value = (id: CellName, width: number, label: string = CELLS[id].label): GridColumn => ({
    kind: 'value',
    id,
    width,
    label,
  });
  const rates = levels.flatMap(({ rate }) =>
    rate && rate.name !== 'discount_pct' ? [value(rate.name, 84, rate.label.replace(' discount', ''))] : [],
  );
  return [
    { kind: 'product', id: 'product', label: 'Product', width: 170 },
    ...(groups.includes('years') ? YEAR_CELLS.slice(0, yearCount).map((id) => value(id, 62)) : [value('quantity', 80)]),
    ...(groups.includes('dates') ? [value('start_date', 104), value('end_date', 104)] : []),
    value('unit_list_price', 90),
    value('discount_pct', 72),
    ...(groups.includes('rates') ? [...rates, value('uplift_pct', 64, 'Uplift')] : []),
    ...levels
      .slice(groups.includes('amounts') ? 0 : -1)
      .map(({ level, label }): GridColumn => ({ kind: 'amount', id: level, label, width: 108 })),
  ];
}

export interface CellText {
  text: string;
  /** False for what the line takes from the quote or the catalog. */
  isOwn: boolean;
}

export function cellText(
  column: Exclude<GridColumn, { kind: 'product' }>,
  line: QuoteLine,
  detail: LineDetail,
  context: GridContext,
): CellText {
  if (column.kind === 'amount') return { text: formatAmount(detail.amounts[column.id], context.currency), isOwn: true };
  const { id } = column;
  const isSupport = line.parent_id !== undefined;
  const own = hasCell(line, id) ? cellValue(line, id, context) : null;
  const shown = (text: string): CellText => ({ text, isOwn: own !== null });
  const [first] = detail.periods;
  if (id === 'quantity') return shown(formatCount(first?.quantity ?? 0));
  if (isYearCell(id)) {
    const quantity = detail.periods.find(({ year }) => year === YEAR_CELLS.indexOf(id) + 1)?.quantity ?? 0;
    return quantity === 0 ? { text: '–', isOwn: false } : shown(formatCount(quantity));
  }
  if (isSupport) return shown(id === 'unit_list_price' ? `${trimDecimal(detail.m_s_percentage ?? '0')}% a year` : '');
  // A one-time purchase does not end. A date that was entered all the same still shows, so that it can be cleared.
  if (id === 'end_date' && detail.calendar === 'ONE_TIME' && own === null) return shown('–');
  if (id === 'start_date' || id === 'end_date')
    return shown(formatDate(dateRangeOf(line, context.term)[id === 'start_date' ? 'start' : 'end']));
  if (id !== 'unit_list_price') return shown(`${trimDecimal(line[id] ?? detail[id])}%`);
  const band = detail.periods.find(({ quantity }) => quantity > 0)?.bands[0];
  return shown(
    formatUnitPrice(
      line.unit_list_price ??
        (line.bundle_discount_pct && band?.unit_prices.promoted) ??
        band?.unit_prices.volume ??
        context.products.get(line.sku)?.list_price ??
        '0',
      context.currency,
    ),
  );
}

/** What a cell's input starts with. */
export function editText(line: QuoteLine, name: CellName, context: CellContext): string {
  const value = cellValue(line, name, context);
  if (value === null) return '';
  return CELLS[name].type === 'date' ? formatDate(String(value)) : unambiguous(String(value));
}
