import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces.js';
import { INK } from '../../core/documents/model.ts';
import type { PaperColumn, PaperRow, PaperTable } from '../../core/documents/tables.ts';
import { runsOf } from './fonts.ts';

/** In points: A4 less its margins. */
export const MARGIN = 44;
export const TEXT_WIDTH = 595.28 - 2 * MARGIN;
const PADDING = 5;

export function heading(text: string): Content {
  return { text, style: 'heading' };
}

function firstCell({ kind, cells: [text = ''], detail }: PaperRow): TableCell & object {
  const main = { text: runsOf(text), style: kind };
  if (detail === undefined) return main;
  const small = { text: runsOf(detail), style: 'small', marginTop: text ? 0 : 0.8 };
  return text ? { stack: [main, small] } : small;
}

function cellsOf(row: PaperRow, columns: readonly PaperColumn[]): TableCell[] {
  const spanned = columns.length - row.cells.length;
  const rest = row.cells.slice(1).map((text, index): TableCell => ({
    text: runsOf(text),
    style: spanned > 0 ? row.kind : undefined,
    alignment: columns[spanned + index + 1]?.isFigure ? 'right' : undefined,
  }));
  if (spanned === 0) return [firstCell(row), ...rest];
  const label = {
    text: runsOf(row.cells[0] ?? ''),
    style: row.kind === 'heading' ? 'section' : row.kind,
    colSpan: spanned + 1,
  };
  return [label, ...Array.from({ length: spanned }, () => ({})), ...rest];
}

/** pdfmake counts the header as row 0, and a rule by the row below it. */
function layoutOf(rows: readonly PaperRow[]): CustomTableLayout {
  const kindOf = (index: number): PaperRow['kind'] | undefined => rows[index - 1]?.kind;
  return {
    hLineWidth: (index) => (index <= 1 || kindOf(index) === 'continued' ? 0 : 0.5),
    hLineColor: () => INK.rule,
    vLineWidth: () => 0,
    paddingLeft: () => PADDING,
    paddingRight: () => PADDING,
    paddingTop: (index) => (kindOf(index) === 'continued' ? 0 : 4.5),
    paddingBottom: (index) => (index > 0 && kindOf(index + 1) === 'continued' ? 0.5 : 3.5),
    fillColor: (index) =>
      index === 0 ? INK.accent : ['heading', 'total'].includes(kindOf(index) ?? '') ? INK.tint : null,
  };
}

export function pdfTable({ title, columns, rows, notes }: PaperTable): Content {
  const headers = columns.map(({ header, isFigure }): TableCell => ({
    text: header,
    style: 'header',
    alignment: isFigure ? 'right' : undefined,
  }));
  // A row that cannot break is dropped when it is taller than a page.
  const isEveryRowShort = rows.every(({ cells }) => cells.every((text) => text.length < 600));
  return {
    unbreakable: rows.length <= 5 && rows.flatMap(({ cells }) => cells).join('').length < 500,
    stack: [
      heading(title),
      {
        layout: layoutOf(rows),
        table: {
          headerRows: 1,
          keepWithHeaderRows: isEveryRowShort ? 1 : 0,
          dontBreakRows: isEveryRowShort,
          widths: columns.map(({ width }) => (TEXT_WIDTH * width) / 100 - 2 * PADDING),
          body: [headers, ...rows.map((row) => cellsOf(row, columns))],
        },
      },
      ...notes.map((note, index): Content => ({ text: runsOf(note), style: 'small', marginTop: index === 0 ? 6 : 1 })),
    ],
  };
}
