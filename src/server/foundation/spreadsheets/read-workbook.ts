import { type CellObject, type Range, read, type WorkSheet } from '@e965/xlsx';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { cleanText } from '../../../core/foundation/spreadsheets/clean-text.ts';
import {
  type Cell,
  MAX_TABLE_COLUMNS,
  MAX_TABLE_ROWS,
  MAX_TITLE_ROWS,
  type Sheet,
  type SheetRow,
  tooManyRows,
} from '../../../core/foundation/spreadsheets/sheet.ts';
import { cellReader } from './workbook-cells.ts';
import { checkWorkbookSize } from './workbook-size.ts';

/** In all sheets together, with the gaps between them and the cells that merges cover. */
const MAX_CELLS = 5_000_000;
/** The XML of a wide row. A workbook that is larger than this for each allowed row probably has too many. */
const BYTES_PER_ROW = 1500;

// Without `cellFormula: false`, a formula that was never calculated would be read as 0.
const OPTIONS = { dense: true, cellStyles: true, cellFormula: false, cellText: false, cellHTML: false };

/** A merged cell's value holds for all of its rows. */
function spreadMerge({ s: start, e: end }: Range, rows: ReadonlyMap<number, SheetRow>): void {
  const first = rows.get(start.r);
  const value = first?.cells[start.c];
  if (!first || !value) return;
  if (end.c > start.c) first.is_merged = true;
  for (let index = start.r + 1; index <= end.r; index++) {
    const cells = rows.get(index)?.cells;
    if (!cells) continue;
    while (cells.length < start.c) cells.push('');
    cells[start.c] = value;
  }
}

function rowsOf(sheet: WorkSheet, toCell: (cell?: CellObject) => Cell, count: (cells: number) => void): SheetRow[] {
  const rows = new Map<number, SheetRow>();
  // The keys of a sparse array pass over the rows that the sheet does not hold.
  for (const [key, stored] of Object.entries(sheet['!data'] ?? [])) {
    const index = Number(key);
    const cells = Array.from(stored.slice(0, MAX_TABLE_COLUMNS), toCell);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length === 0) continue;
    count(cells.length);
    rows.set(index, { number: index + 1, cells, ...(sheet['!rows']?.[index]?.hidden && { is_hidden: true }) });
  }
  for (const merge of sheet['!merges'] ?? []) {
    count(Math.max(0, merge.e.r - merge.s.r));
    spreadMerge(merge, rows);
  }
  return [...rows.values()];
}

function readSheets(bytes: Buffer, mostRows: number, sheetRows?: number): Sheet[] {
  const { SheetNames, Sheets, Workbook } = read(bytes, { ...OPTIONS, sheetRows });
  const toCell = cellReader(Workbook?.WBProps?.date1904 === true);
  let cellsRead = 0;
  function count(cells: number): void {
    cellsRead += cells;
    if (cellsRead > MAX_CELLS) {
      throw new AppError('TOO_LARGE', 'The workbook has too many cells. Save only the table, as a new file.');
    }
  }
  return SheetNames.filter((_name, index) => !Workbook?.Sheets?.[index]?.Hidden).map((name) => {
    const sheet = Sheets[name];
    if (!sheet) throw new Error(`The sheet "${name}" cannot be read.`);
    const rows = rowsOf(sheet, toCell, count);
    if (rows.length > mostRows + MAX_TITLE_ROWS) throw tooManyRows(mostRows);
    return { name: cleanText(name), rows };
  });
}

/** The visible sheets of an XLSX file. Call it in a worker, or from the command line. */
export async function readWorkbook(content: Uint8Array, mostRows: number = MAX_TABLE_ROWS): Promise<Sheet[]> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  try {
    const size = await checkWorkbookSize(bytes);
    // Reading only the top refuses a table that is far too long, before all of it is in memory.
    if (size > mostRows * BYTES_PER_ROW) readSheets(bytes, mostRows, 2 * (mostRows + MAX_TITLE_ROWS));
    return readSheets(bytes, mostRows);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('VALIDATION', 'This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.');
  }
}
