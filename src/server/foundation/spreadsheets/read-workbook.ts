// Read from the XML, because spreadsheet readers drop what an import must see: that a number is a percentage or is
// padded with zeros, and that a cell holds an error. They also unpack everything before a row can be counted.
import { AppError } from '../../../core/foundation/api/errors.ts';
import {
  type Cell,
  MAX_TABLE_COLUMNS,
  MAX_TABLE_ROWS,
  MAX_TITLE_ROWS,
  type Sheet,
  type SheetRow,
  tooManyRows,
} from '../../../core/foundation/spreadsheets/sheet.ts';
import { numberCell, readFormats, textCell } from './workbook-cells.ts';
import { openWorkbookParts, type ReadPart, type XmlListener } from './workbook-parts.ts';

/** In all sheets together, with the gaps between them. */
const MAX_CELLS = 5_000_000;

interface Workbook {
  strings: string[];
  formats: string[];
  countsFrom1904: boolean;
  cellsRead: number;
}

/** Gathers the text of a string or a cell, without its formula or its phonetic reading. */
function gatherText(listener: XmlListener): XmlListener & { take: () => string } {
  let gathered = '';
  let isInText = false;
  let isPhonetic = false;
  return {
    open(name, attribute) {
      isPhonetic ||= name === 'rPh';
      isInText = (name === 't' || name === 'v') && !isPhonetic;
      listener.open?.(name, attribute);
    },
    text(text) {
      if (isInText) gathered += text;
    },
    close(name) {
      isInText = false;
      isPhonetic &&= name !== 'rPh';
      listener.close?.(name);
    },
    take() {
      const taken = gathered;
      gathered = '';
      return taken;
    },
  };
}

async function readStrings(readPart: ReadPart): Promise<string[]> {
  const strings: string[] = [];
  const text = gatherText({
    close(name) {
      if (name === 'si') strings.push(textCell(text.take()));
    },
  });
  await readPart('xl/sharedStrings.xml', text);
  return strings;
}

function placeOf(reference: string): number {
  let place = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) place = place * 26 + reference.charCodeAt(at) - 64;
  return place - 1;
}

function cellOf(stored: string, type: string, style: number, workbook: Workbook): Cell {
  if (type === 'n') return numberCell(stored, workbook.formats[style] ?? '', workbook.countsFrom1904);
  if (type === 's') return stored && (workbook.strings[Number(stored)] ?? '');
  if (type === 'b') return stored && (stored === '1' ? 'Yes' : 'No');
  return textCell(type === 'd' ? stored.slice(0, 10) : stored);
}

async function readRows(readPart: ReadPart, path: string, workbook: Workbook, mostRows: number): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let cell = { place: -1, type: 'n', style: 0 };
  const text = gatherText({
    open(name, attribute) {
      if (name === 'row') {
        row = { number: Number.parseInt(attribute('r') ?? '') || row.number + 1, cells: [] };
        cell.place = -1;
      } else if (name === 'c') {
        const reference = attribute('r');
        const place = reference ? placeOf(reference) : cell.place + 1;
        cell = { place, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
      }
    },
    close(name) {
      if (name === 'c') {
        const value = cellOf(text.take(), cell.type, cell.style, workbook);
        if (!value || cell.place >= MAX_TABLE_COLUMNS) return;
        while (row.cells.length < cell.place) row.cells.push('');
        row.cells.push(value);
      } else if (name === 'row' && row.cells.length > 0) {
        if (rows.push(row) > mostRows + MAX_TITLE_ROWS) throw tooManyRows(mostRows);
        workbook.cellsRead += row.cells.length;
        if (workbook.cellsRead > MAX_CELLS) {
          throw new AppError('TOO_LARGE', 'The workbook has too many cells. Save only the table, as a new file.');
        }
      }
    },
  });
  await readPart(path, text);
  return rows;
}

async function readSheets(readPart: ReadPart, mostRows: number): Promise<Sheet[]> {
  const paths = new Map<string | undefined, string>();
  await readPart('xl/_rels/workbook.xml.rels', {
    open: (_name, attribute) => paths.set(attribute('Id'), `xl/${attribute('Target')?.replace(/^\/xl\//, '')}`),
  });
  const visible: { name: string; path: string }[] = [];
  let countsFrom1904 = false;
  await readPart('xl/workbook.xml', {
    open(name, attribute) {
      if (name === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attribute('date1904') ?? '');
      if (name !== 'sheet' || (attribute('state') ?? 'visible') !== 'visible') return;
      visible.push({ name: textCell(attribute('name') ?? ''), path: paths.get(attribute('r:id')) ?? '' });
    },
  });
  if (visible.length === 0) throw new Error('The archive has no sheets.');
  const workbook = {
    strings: await readStrings(readPart),
    formats: await readFormats(readPart),
    countsFrom1904,
    cellsRead: 0,
  };
  const sheets: Sheet[] = [];
  for (const { name, path } of visible) sheets.push({ name, rows: await readRows(readPart, path, workbook, mostRows) });
  return sheets;
}

/** The visible sheets of an XLSX file. Call it in a worker, or from the command line. */
export async function readWorkbook(bytes: Uint8Array, mostRows: number = MAX_TABLE_ROWS): Promise<Sheet[]> {
  try {
    return await readSheets(await openWorkbookParts(bytes), mostRows);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('VALIDATION', 'This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.');
  }
}
