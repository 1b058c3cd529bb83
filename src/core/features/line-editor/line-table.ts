import Papa from 'papaparse';
import {
  QUANTITY_COLUMN,
  type RowValues,
  SKU_COLUMN,
  type TableColumns,
} from '../../foundation/spreadsheets/columns.ts';
import { readTable, type TableSource } from '../../foundation/spreadsheets/read-table.ts';
import {
  byRow,
  type CellError,
  cellError,
  columnChoice,
  fileError,
  type TableChoices,
  type TableReading,
} from '../../foundation/spreadsheets/reading.ts';
import { unambiguous } from '../../foundation/spreadsheets/typed-number.ts';
import { linesAbove, lookupOf, orderLines } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { PRODUCT_COLUMNS, writtenProduct } from '../../reference/catalog/product-columns.ts';
import { MAX_LINES } from '../../reference/pricing/model/types.ts';
import type { NestedRows, RowPlace } from './bundles/nest-rows.ts';
import { CELLS, isYearCell, YEAR_CELLS } from './cells.ts';
import { type Knowledge, problemsOf } from './check-patch.ts';
import type { Command } from './commands.ts';
import { followBundles } from './follow-bundles.ts';
import { insertLines, type UnplacedLine } from './line-order.ts';
import { type Addition, withSupport } from './new-lines.ts';
import { type Draft, lineAfter, patchOf } from './patch.ts';
import { LINE_RATES } from './remembered-lines.ts';

// Lines as a spreadsheet holds them. What is copied out of the editor reads back in as the same lines.

const LINE_COLUMNS = {
  sku: SKU_COLUMN,
  ...CELLS,
  quantity: QUANTITY_COLUMN,
  section: { label: 'Section', type: 'text', max: 100, aliases: ['group', 'abschnitt'] },
  bundle_level: { label: 'Bundle level', type: 'whole' },
  option_quantity: { label: 'Per bundle', type: 'whole' },
} as const satisfies TableColumns;

const WITHOUT_HEADER = ['sku', 'quantity', 'discount_pct', 'unit_list_price'];

/** `sku` is the text that the product is matched by, which is its name in a row that has no part number. */
export type LineReading = TableReading<RowValues<typeof LINE_COLUMNS> & { product_name?: string }>;

export function readLineTable(source: TableSource, currency: string, choices: TableChoices = {}): LineReading {
  const options = { choices, currency, mostRows: MAX_LINES, withoutHeader: WITHOUT_HEADER };
  const reading = readTable(source, { ...LINE_COLUMNS, ...PRODUCT_COLUMNS }, options);
  if (reading.rows.length > 0 && !reading.letters.sku && !reading.letters.product_name) {
    const error = fileError('Choose the column that holds the SKU or the product’s name.', columnChoice('sku'));
    return { ...reading, rows: [], errors: [error] };
  }
  const errors = [...reading.errors];
  const rows = reading.rows.flatMap(({ row, values, faults }) => {
    const sku = writtenProduct(values);
    if (!sku) errors.push(faults?.[0] ?? cellError(reading, row, 'sku', 'The row names no product.'));
    return sku ? [{ row, values: { ...values, sku } }] : [];
  });
  return { ...reading, rows, errors };
}

export interface Import {
  /** The rows without an error, with their support. */
  lines: UnplacedLine[];
  commands: Command[];
  errors: CellError[];
  /** A limit that the rows break together, so that not even the good ones can be added. */
  isRefused: boolean;
}

export interface ImportContext extends Knowledge {
  draft: Draft;
  /** The catalog's SKU for each one as written, or what is wrong with it. */
  matches: ReadonlyMap<string, { product?: { sku: string }; problem?: string }>;
  maySetRates: boolean;
  /** Needed for a table with bundle levels. */
  nest?: (rows: readonly UnplacedLine[], places: ReadonlyMap<string, RowPlace>) => NestedRows;
  newId: () => string;
}

const NOT_COPIED = new Set(['quantity', 'product_name', 'bundle_level', 'option_quantity']);

function additionOf(values: LineReading['rows'][number]['values'], id: string): Addition {
  const own = Object.entries(values).filter(
    ([name, value]) => value !== undefined && !isYearCell(name) && !NOT_COPIED.has(name),
  );
  const yearly = YEAR_CELLS.map((name) => values[name]);
  const quantities = yearly.slice(0, yearly.findLastIndex(Boolean) + 1 || 1).map((quantity) => quantity ?? 0);
  const amount = yearly.some((quantity) => quantity !== undefined) ? { quantities } : { quantity: values.quantity };
  return { ...Object.fromEntries(own), ...amount, id, sku: values.sku };
}

/** Turns a table into new lines, and names the cell of each row that breaks one of the editor's own rules. */
export function importLines(reading: LineReading, context: ImportContext): Import {
  const { draft, matches, products, maySetRates, newId } = context;
  const ordered = orderLines(draft.lines.values());
  const errors = [...reading.errors];
  const rowOf = new Map<string, number>();
  const places = new Map<string, RowPlace>();
  const additions = reading.rows.flatMap(({ row, values }): Addition[] => {
    const { product, problem } = matches.get(values.sku) ?? {};
    const rate = maySetRates ? undefined : LINE_RATES.find((name) => values[name] !== undefined);
    if (rate) errors.push(cellError(reading, row, rate, 'Only your channel manager can set this rate.'));
    else if (!product || problem)
      errors.push(cellError(reading, row, 'sku', problem ?? `The catalog has no SKU ${values.sku}.`));
    if (rate || !product || problem) return [];
    const addition = additionOf({ ...values, sku: product.sku }, newId());
    rowOf.set(addition.id, row);
    places.set(addition.id, values);
    // A table without any quantities is a list of products.
    const isList = !['quantity', ...YEAR_CELLS].some((name) => name in reading.letters);
    return [
      { ...addition, quantity: isList ? 1 : addition.quantity, section: addition.section ?? ordered.at(-1)?.section },
    ];
  });

  // Support covers the row above it, and must not slide up to another when that row is left out.
  const failedRows = new Set(errors.map(({ row }) => row));
  const hasItsLine = ({ id, sku }: Addition): boolean =>
    !products.get(sku)?.percent_of_parent || !failedRows.has((rowOf.get(id) ?? 0) - 1);
  const rows = withSupport(additions.filter(hasItsLine), products, newId);
  let { lines, problems: ofBundles } = context.nest?.(rows, places) ?? { lines: rows, problems: [] };
  for (;;) {
    const commands = insertLines(ordered, lines);
    const patch = followBundles(draft, patchOf(draft, commands), products);
    const problems = ofBundles.length > 0 ? ofBundles : problemsOf(draft, patch, context);
    ofBundles = [];
    // A bundle is left out whole when one of its options is.
    const find = (id: string): QuoteLine | undefined => lineAfter(draft, patch, id);
    const leaderOf = (id: string): string => linesAbove(find(id) ?? {}, find).at(-1)?.id ?? id;
    const faulty = new Set(
      problems.map(({ line_id = '' }) => (find(line_id)?.bundle_id ? leaderOf(line_id) : line_id)),
    );
    for (const { line_id = '', name = 'sku', message } of problems) {
      const row = rowOf.get(line_id);
      errors.push(row === undefined ? fileError(message) : cellError(reading, row, name, message));
    }
    const good = lines.filter(({ id }) => !faulty.has(id) && !faulty.has(leaderOf(id)));
    if (good.length === lines.length) {
      // The preview shows the quantities and dates that options take from their bundles.
      const added = lines.map((line) => (line.bundle_id && find(line.id)) || line);
      return { lines: added, commands, errors: errors.sort(byRow), isRefused: problems.length > 0 };
    }
    lines = good;
  }
}

/** Tab-separated, with a header and only the columns that some line uses. */
export function linesAsText(lines: readonly QuoteLine[]): string {
  const find = lookupOf(lines);
  function valueOf(line: QuoteLine, name: keyof typeof LINE_COLUMNS): string | number | undefined {
    // An option that is copied without its bundle is a line of its own.
    const isOption = find(line.bundle_id ?? '') !== undefined;
    if (name === 'option_quantity') return isOption ? line.option_quantity : undefined;
    if (name === 'bundle_level') return isOption || line.bundle_number ? linesAbove(line, find).length : undefined;
    return isYearCell(name) ? line.quantities?.[YEAR_CELLS.indexOf(name)] : line[name];
  }
  const names = (Object.keys(LINE_COLUMNS) as (keyof typeof LINE_COLUMNS)[]).filter((name) =>
    lines.some((line) => valueOf(line, name) !== undefined),
  );
  const plain = (value: string | number = '', name: string): string =>
    name in CELLS ? unambiguous(String(value)) : String(value);
  const data = lines.map((line) => names.map((name) => plain(valueOf(line, name), name)));
  return Papa.unparse(
    { fields: names.map((name) => LINE_COLUMNS[name].label), data },
    { delimiter: '\t', newline: '\n', escapeFormulae: true },
  );
}
