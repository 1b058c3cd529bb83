import { AppError } from '../api/errors.ts';
import { listOf } from '../text/words.ts';
import type { RowValues, TableColumns } from './columns.ts';
import { currencyOfMark } from './currency-marks.ts';
import { dataRows } from './data-rows.ts';
import type { TextFile } from './encodings.ts';
import { findHeader, unknownHeader } from './find-header.ts';
import { askForPackSizes } from './pack-sizes.ts';
import { placeColumns } from './place-columns.ts';
import { readRows, type Values } from './read-rows.ts';
import {
  failedReading,
  fileError,
  quoted,
  shortened,
  type TableChoices,
  type TableLayout,
  type TableQuestion,
  type TableReading,
} from './reading.ts';
import { MAX_TABLE_ROWS, type Sheet, type SheetRow, textOf, tooManyRows } from './sheet.ts';
import { SEPARATORS, type Separator, splitOpening, splitText } from './split-text.ts';

/** Pasted text, a text file, or the sheets of a workbook. */
export type TableSource = string | TextFile | readonly Sheet[];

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
  encoding?: TableLayout['encoding'];
}

const BEYOND_ASCII = /[^\p{ASCII}]/u;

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
  if (!('decode' in source)) return openWorkbook(source, columns, choices.sheet);
  const name = choices.encoding || source.encoding;
  const opened = openText(source.decode(name), columns, mostRows);
  const tells = (cell: unknown): boolean => typeof cell === 'string' && BEYOND_ASCII.test(cell);
  const sample = textOf(opened.rows?.find(({ cells }) => cells.some(tells))?.cells.find(tells));
  return {
    ...opened,
    encoding: { name, sample: shortened(sample.slice(Math.max(0, sample.search(BEYOND_ASCII) - 12))) },
  };
}

function read(source: TableSource, columns: TableColumns, options: ReadOptions): Partial<TableReading<Values>> {
  const { choices = {}, mostRows = MAX_TABLE_ROWS, withoutHeader } = options;
  if (choices.currency && !currencyOfMark(choices.currency)) {
    return failedReading(`${quoted(choices.currency)} is not a currency. Use a code such as USD or EUR.`);
  }
  const { rows, separator, question, encoding } = open(source, columns, choices, mostRows);
  const questions = question ? [question] : [];
  const refused = (message: string): Partial<TableReading<Values>> => ({
    errors: [fileError(message, rows ? undefined : question?.name)],
    questions,
    layout: encoding && { columns: [], sources: [], has_currency: false, encoding },
  });
  if (!rows) return refused(question?.message ?? '');
  if (rows.length === 0) return refused('The table is empty.');

  const header = findHeader(rows, columns) ?? (withoutHeader ? undefined : unknownHeader(rows));
  if (!header && !withoutHeader) {
    const needed = Object.values(columns).filter(({ required }) => required);
    return refused(`No header was found. Add a row that names ${listOf(needed.map(({ label }) => `"${label}"`))}.`);
  }
  const below = rows.filter(({ number }) => number > (header?.row.number ?? 0));
  const placement = placeColumns({ header, rows: below, order: withoutHeader }, columns, choices);
  const { placed, errors } = placement;
  const packSizes = askForPackSizes(placed, header?.row, choices, placement);
  const layout = { ...placement.layout, encoding };
  questions.push(...placement.questions);
  if (errors.length > 0) return { errors, questions, layout };

  const { data, notes } = dataRows(below, placed, header?.row);
  if (data.length > mostRows) throw tooManyRows(mostRows);
  if (data.length === 0) return { ...refused('The table has a header and no rows.'), layout };
  const width = separator && separator !== '\t' ? header?.row.cells.length : undefined;
  const reading = readRows(data, { columns, placed, header: header?.row, width, packSizes }, choices, options.currency);
  return { ...reading, questions: [...questions, ...reading.questions], notes: [...placement.notes, ...notes], layout };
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
