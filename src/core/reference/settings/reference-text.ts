import type { Option } from '../../foundation/api/schemas.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { trimDecimal } from '../../foundation/money/decimal.ts';
import { formatPercent, formatUnitPrice } from '../../foundation/money/format.ts';
import { addressLines } from '../../foundation/text/addresses.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { FieldValue } from '../quote-fields/fields.ts';
import { keyNames, type ReferenceColumn, type ReferenceRow, type ReferenceTable } from './reference-table.ts';

/** The table with the labels of the choices that come from data. A SKU needs none, since its product has a column. */
export function withChoices(table: ReferenceTable, options?: Record<string, Option[]>): ReferenceTable {
  const columns = Object.entries(table.columns).map(([name, column]): [string, ReferenceColumn] => [
    name,
    column.kind === 'choice' ? { ...column, options: [...(column.options ?? []), ...(options?.[name] ?? [])] } : column,
  ]);
  return { ...table, columns: Object.fromEntries(columns) };
}

/** A value as a person reads it, on the screen and in the audit trail. */
export function cellText({ kind, options }: ReferenceColumn, value: FieldValue | undefined): string {
  if (value == null) return '';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'object') return (Array.isArray(value) ? value : addressLines(value)).join(', ');
  const text = String(value);
  if (kind === 'usd') return `$${formatUnitPrice(text, 'USD')}`;
  if (kind === 'percent') return formatPercent(text);
  if (kind === 'decimal') return trimDecimal(text);
  if (kind === 'date') return formatDate(text);
  return options?.find((option) => option.value === text)?.label ?? text;
}

/** "EUR, 01-Oct-2026" */
export function rowName(table: ReferenceTable, row: ReferenceRow): string {
  const keys = keyNames(table);
  return Object.entries(table.columns)
    .filter(([name]) => keys.includes(name))
    .map(([name, column]) => cellText(column, row[name]))
    .filter(Boolean)
    .join(', ');
}

/** One phrase for each column that differs: "Markup from 10.00% to 12.00%". Without `before`, the values alone. */
export function describeChanges(
  columns: Record<string, ReferenceColumn>,
  before: ReferenceRow | null,
  after: ReferenceRow,
): string[] {
  return Object.entries(columns)
    .filter(([name, { isKey }]) => !isKey && !isSame(before?.[name], after[name]))
    .map(([name, column]) => {
      const [from, to] = [before?.[name], after[name]].map((value) => cellText(column, value) || 'none');
      return before ? `${column.label} from ${from} to ${to}` : `${column.label} ${to}`;
    });
}
