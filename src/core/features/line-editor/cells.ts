import { AppError } from '../../foundation/api/errors.ts';
import type { TableColumn } from '../../foundation/spreadsheets/columns.ts';
import { readCell } from '../../foundation/spreadsheets/read-cell.ts';
import { readTypedNumber } from '../../foundation/spreadsheets/typed-number.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import { type DateRange, touches, yearlyQuantities } from '../../reference/quote-fields/term.ts';
import type { Command, LineChanges } from './commands.ts';
import { LINE_VALUE_LABELS } from './labels.ts';
import { changeLine, valuesOf } from './patch.ts';

export const YEAR_CELLS = ['year_1', 'year_2', 'year_3', 'year_4', 'year_5'] as const;
type YearCell = (typeof YEAR_CELLS)[number];

const year = (number: number): { label: string; type: 'whole'; aliases: string[] } => ({
  label: `Year ${number}`,
  type: 'whole',
  aliases: [`y${number}`, `qty y${number}`, `qty year ${number}`, `quantity year ${number}`, `jahr ${number}`],
});

/** What can be typed or pasted into a line. */
export const CELLS = {
  quantity: { label: LINE_VALUE_LABELS.quantity, type: 'whole' },
  year_1: year(1),
  year_2: year(2),
  year_3: year(3),
  year_4: year(4),
  year_5: year(5),
  start_date: { label: LINE_VALUE_LABELS.start_date, type: 'date', aliases: ['start', 'from', 'beginn'] },
  end_date: { label: LINE_VALUE_LABELS.end_date, type: 'date', aliases: ['end', 'to', 'ende'] },
  unit_list_price: {
    label: LINE_VALUE_LABELS.unit_list_price,
    type: 'money',
    aliases: ['price', 'list price', 'preis', 'einzelpreis', 'prix'],
  },
  discount_pct: {
    label: LINE_VALUE_LABELS.discount_pct,
    type: 'percent',
    aliases: ['disc', 'rabatt', 'remise', 'descuento'],
  },
  reseller_pct: { label: LINE_VALUE_LABELS.reseller_pct, type: 'percent' },
  distributor_pct: { label: LINE_VALUE_LABELS.distributor_pct, type: 'percent' },
  uplift_pct: { label: LINE_VALUE_LABELS.uplift_pct, type: 'percent', aliases: ['uplift'] },
} as const satisfies Record<string, TableColumn>;

export type CellName = keyof typeof CELLS;
export type CellValue = string | number | null;

export const isYearCell = (name: string): name is YearCell => (YEAR_CELLS as readonly string[]).includes(name);

export interface CellContext {
  years: readonly DateRange[];
  products: ReadonlyMap<string, PricedProduct>;
}

const isOneTime = (line: QuoteLine, { products }: CellContext): boolean =>
  products.get(line.sku)?.calendar === 'ONE_TIME';

/** Null when the line has no value of its own. */
export function cellValue(line: QuoteLine, name: CellName, context: CellContext): CellValue {
  if (!isYearCell(name)) return line[name] ?? null;
  return yearlyQuantities(line, context.years, isOneTime(line, context))[YEAR_CELLS.indexOf(name)] ?? null;
}

/** A recurring quantity carries on into the following years for as long as they were the same as the one changed. */
function withYear(line: QuoteLine, index: number, quantity: number, context: CellContext): LineChanges {
  const oneTime = isOneTime(line, context);
  const former = yearlyQuantities(line, context.years, oneTime);
  const firstOther = context.years.findIndex(
    (span, at) => at > index && (oneTime || former[at] !== former[index] || !touches(line, span)),
  );
  const quantities = former.map((old, at) => (at >= index && (firstOther < 0 || at < firstOther) ? quantity : old));
  const flat = { quantity: Math.max(...quantities) };
  const isFlat = yearlyQuantities(changeLine(line, flat), context.years, oneTime).every(
    (count, at) => count === quantities[at],
  );
  return isFlat && !line.quantities ? flat : { quantities };
}

export type CellEdit = [line: QuoteLine, values: Partial<Record<CellName, CellValue>>];

/** Support has no cells, and an option's quantity and dates are its bundle's. */
export function hasCell({ parent_id, bundle_id }: QuoteLine, name: CellName): boolean {
  const { type } = CELLS[name];
  return parent_id === undefined && (bundle_id === undefined || (type !== 'whole' && type !== 'date'));
}

/** Sets cells from left to right, and passes over those that a line does not have. An empty quantity is zero. */
export function setCells(edits: readonly CellEdit[], context: CellContext): Command[] {
  const lines = edits.flatMap(([line, values]) => {
    const entries = (Object.entries(values) as [CellName, CellValue][]).filter(([name]) => hasCell(line, name));
    if (entries.length === 0) return [];
    const changed = entries.reduce((now, [name, value]) => {
      if (isYearCell(name)) return changeLine(now, withYear(now, YEAR_CELLS.indexOf(name), Number(value), context));
      return changeLine(now, { [name]: name === 'quantity' ? Number(value) : value });
    }, line);
    const names = entries.flatMap(([name]) =>
      isYearCell(name) || name === 'quantity' ? (['quantity', 'quantities'] as const) : name,
    );
    return [{ id: line.id, ...valuesOf(changed, names) }];
  });
  return [{ type: 'update_lines', lines }];
}

/** Reads what was typed as a pasted cell is read. */
export function readTyped(text: string, column: TableColumn, currency: string): CellValue {
  if (text.trim() === '') return null;
  const { type } = column;
  const isNumber = type === 'money' || type === 'percent' || type === 'whole';
  const typed = isNumber ? readTypedNumber(text, type, currency) : { value: text.trim(), fault: undefined };
  if (typed.fault !== undefined) throw new AppError('VALIDATION', typed.fault);
  const reading = readCell(typed.value, column, { decimal_mark: 'point' }, currency);
  if ('value' in reading) return reading.value as CellValue;
  if ('fault' in reading) throw new AppError('VALIDATION', reading.fault);
  const ways = reading.options.map(({ shown }) => shown).join(' or ');
  throw new AppError('VALIDATION', `That could mean ${ways}. Write it like one of these.`);
}
