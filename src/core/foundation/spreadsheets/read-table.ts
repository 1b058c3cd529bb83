import { AppError } from '../api/errors.ts';
import { countOf, listOf } from '../text/words.ts';
import type { RowValues, TableColumns } from './columns.ts';
import { decodeText } from './decode-text.ts';
import { findHeader, type Header } from './find-header.ts';
import { type Placement, placeColumns } from './place-columns.ts';
import { readNumber } from './read-number.ts';
import { readRows, type Values } from './read-rows.ts';
import { failedReading, fileError, type TableChoices, type TableQuestion, type TableReading } from './reading.ts';
import { MAX_TABLE_ROWS, type Sheet, type SheetRow, textOf, tooManyRows } from './sheet.ts';
import { SEPARATORS, type Separator, splitOpening, splitText } from './split-text.ts';

/** Pasted text, the bytes of a text file, or the sheets of a workbook. */
export type TableSource = string | Uint8Array | readonly Sheet[];

export interface ReadOptions {
  choices?: TableChoices;
  mostRows?: number;
  /** The columns' keys from left to right, for a table that has no header. Without this a header is needed. */
  withoutHeader?: readonly string[];
  /** The currency that amounts must be in, for columns of which none is a currency. */
  currency?: string;
}

/** The rows are missing while a question about the file has no answer. */
interface Opened {
  rows?: SheetRow[];
  separator?: Separator;
  question?: TableQuestion;
}

const TOTAL = /^((grand |sub-?)?totals?|sum|(zwischen|gesamt)?summe|gesamt|合計):?$/i;
const UNIT = /^[([]?[%\p{Sc}][)\]]?$/u;
const ASIDE = /^(```|#\s|sep=$)/;

function openText(text: string, columns: TableColumns, mostRows: number): Opened {
  const fits = SEPARATORS.map((separator) => {
    const rows = splitOpening(text, separator);
    const named = findHeader(rows, columns)?.places.size ?? 0;
    return { separator, named, splits: rows.some(({ cells }) => cells.length > 1) };
  });
  const [best] = fits.sort((left, right) => right.named - left.named || Number(right.splits) - Number(left.splits));
  const separator = best?.separator ?? ',';
  return { rows: splitText(text, separator, mostRows), separator };
}

function openWorkbook(sheets: readonly Sheet[], columns: TableColumns, chosen?: string): Opened {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const headed = filled.filter(({ rows }) => (findHeader(rows, columns)?.places.size ?? 0) > 1);
  const offered = headed.length > 0 ? headed : filled;
  if (offered.length < 2) return { rows: offered[0]?.rows ?? [] };
  const options = offered.map(({ name }) => ({ value: name, label: name }));
  return {
    rows: offered.find(({ name }) => name === chosen)?.rows,
    question: { name: 'sheet', message: 'The workbook has several sheets. Which should be read?', options },
  };
}

function open(source: TableSource, columns: TableColumns, choices: TableChoices, mostRows: number): Opened {
  if (typeof source === 'string') return openText(source, columns, mostRows);
  if (!(source instanceof Uint8Array)) return openWorkbook(source, columns, choices.sheet);
  const { text, question } = decodeText(source, choices.encoding);
  return text === undefined ? { question } : { ...openText(text, columns, mostRows), question };
}

function isTotal(texts: readonly string[]): boolean {
  const [label = '', ...sums] = texts;
  return TOTAL.test(label) && sums.every(readNumber);
}

/** False for a total, a row of units, a repeated header or a comment. */
function holdsData({ cells }: SheetRow, header?: Header): boolean {
  const texts = cells.filter(Boolean).map(textOf);
  if (ASIDE.test(texts[0] ?? '')) return false;
  if (isTotal(texts) || texts.every((text) => UNIT.test(text))) return false;
  return !header?.row.cells.every((title, place) => title === (cells[place] ?? ''));
}

function placeInOrder(keys: readonly string[], columns: TableColumns): Placement {
  const placed = keys.flatMap((key, place) => (columns[key] ? [{ ...columns[key], key, place }] : []));
  const order = listOf(placed.map(({ label }) => label));
  return { placed, errors: [], questions: [], notes: [`There is no header, so the columns are read as ${order}.`] };
}

function read(source: TableSource, columns: TableColumns, options: ReadOptions): Partial<TableReading<Values>> {
  const { choices = {}, mostRows = MAX_TABLE_ROWS, withoutHeader } = options;
  const { rows, separator, question } = open(source, columns, choices, mostRows);
  const asked = question ? [question] : [];
  const refused = (message: string): Partial<TableReading<Values>> => ({
    errors: [fileError(message, rows ? undefined : question?.name)],
    questions: asked,
  });
  if (!rows) return refused(question?.message ?? '');
  if (rows.length === 0) return refused('The table is empty.');

  const header = findHeader(rows, columns);
  const placement = header
    ? placeColumns(header, columns, choices)
    : withoutHeader && placeInOrder(withoutHeader, columns);
  if (!placement) {
    const needed = Object.values(columns).filter(({ required }) => required);
    return refused(`No header was found. Add a row that names ${listOf(needed.map(({ label }) => `"${label}"`))}.`);
  }
  const { placed, errors, notes } = placement;
  asked.push(...placement.questions);
  if (errors.length > 0) return { errors, questions: asked };

  // A row that is empty in every column that is read is as good as blank.
  const below = rows.filter(
    ({ number, cells }) => number > (header?.row.number ?? 0) && placed.some(({ place }) => cells[place]),
  );
  const data = below.filter((row) => holdsData(row, header));
  if (data.length > mostRows) throw tooManyRows(mostRows);
  if (data.length === 0) return refused('The table has a header and no rows.');
  if (data.length < below.length) {
    notes.push(`Skipped ${countOf(below.length - data.length, 'row')} of totals, units, comments or repeated headers.`);
  }
  const width = separator && separator !== '\t' ? header?.row.cells.length : undefined;
  const reading = readRows(data, { columns, placed, header: header?.row, width }, choices, options.currency);
  return { ...reading, questions: [...asked, ...reading.questions], notes };
}

/** Reads a table as people save it. It never throws for a bad table: whatever is wrong is among the errors. */
export function readTable<Columns extends TableColumns>(
  source: TableSource,
  columns: Columns,
  options: ReadOptions = {},
): TableReading<RowValues<Columns>> {
  const empty = { rows: [], errors: [], questions: [], letters: {}, notes: [] };
  try {
    return { ...empty, ...read(source, columns, options) } as TableReading<RowValues<Columns>>;
  } catch (error) {
    if (error instanceof AppError) return failedReading(error.message);
    throw error;
  }
}
