import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces.js';
import { INK } from '../../../core/features/documents/model.ts';
import type { PaperColumn, PaperRow, PaperTable } from '../../../core/features/documents/price-rows.ts';
import { runsOf } from './fonts.ts';

/** In points: A4 less its margins. */
export const MARGIN = 44;
export const TEXT_WIDTH = 595.28 - 2 * MARGIN;
const PADDING = 5;

/** pdfmake drops an unbreakable block that is taller than a page, so only those well short of one are kept whole. */
const MAX_LINES_KEPT = 40;
const MIN_SIGNS_TO_A_LINE = 16;

const none = (): number => 0;
const BARE: CustomTableLayout = {
  hLineWidth: none,
  vLineWidth: none,
  paddingLeft: none,
  paddingRight: none,
  paddingTop: none,
  paddingBottom: none,
};
const PADDED: CustomTableLayout = {
  ...BARE,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => 4.5,
  paddingBottom: () => 3.5,
};

export function heading(text: string): Content {
  return { text, style: 'heading' };
}

function fitsOnPage(rows: readonly PaperRow[]): boolean {
  const linesOf = (text: string): number => text.split('\n').length + Math.floor(text.length / MIN_SIGNS_TO_A_LINE);
  const heights = rows.map(({ cells, detail = '' }) => Math.max(...cells.map(linesOf)) + linesOf(detail));
  return heights.reduce((sum, lines) => sum + lines, 0) <= MAX_LINES_KEPT;
}

function firstCell({ cells: [text = ''], detail }: PaperRow): TableCell {
  const main = { text: runsOf(text), bold: true };
  if (detail === undefined) return main;
  const small = { text: runsOf(detail), style: 'small', marginTop: text ? 0 : 0.8 };
  return text ? { stack: [main, small] } : small;
}

function cellsOf(row: PaperRow, columns: readonly PaperColumn[]): TableCell[] {
  const spanned = columns.length - row.cells.length;
  const style = spanned === 0 ? undefined : row.kind === 'heading' ? 'section' : row.kind;
  const rest = row.cells.slice(1).map((text, index): TableCell => ({
    text: runsOf(text),
    style,
    alignment: columns[spanned + index + 1]?.isFigure ? 'right' : undefined,
  }));
  if (spanned === 0) return [firstCell(row), ...rest];
  const label = { text: runsOf(row.cells[0] ?? ''), style, colSpan: spanned + 1 };
  return [label, ...Array.from({ length: spanned }, () => ({})), ...rest];
}

/** Each row draws the rule below it. */
function layoutOf(rows: readonly PaperRow[]): CustomTableLayout {
  const continues = (index: number): boolean => rows[index]?.kind === 'continued';
  return {
    ...PADDED,
    hLineWidth: (index) => (index === 0 || continues(index) ? 0 : 0.5),
    hLineColor: () => INK.rule,
    paddingTop: (index) => (continues(index) ? 0 : 4.5),
    paddingBottom: (index) => (continues(index + 1) ? 0.5 : 3.5),
    fillColor: (index) => (rows[index]?.kind === 'heading' || rows[index]?.kind === 'total' ? INK.tint : null),
  };
}

/** pdfmake can keep a row whole but not several, so each group is a table inside one row of an outer table. */
export function pdfTable({ title, columns, groups, notes }: PaperTable): Content {
  const inner = (body: TableCell[][], layout: CustomTableLayout): Content => ({
    layout,
    table: { body, widths: columns.map(({ width }) => (TEXT_WIDTH * width) / 100 - 2 * PADDING) },
  });
  const headers = columns.map(({ header, isFigure }): TableCell => ({
    text: header,
    style: 'header',
    alignment: isFigure ? 'right' : undefined,
  }));
  const smallPrint = notes.map((note, index): Content => ({
    text: runsOf(note),
    style: 'small',
    marginTop: index === 0 ? 6 : 1,
  }));
  const body = groups.map((rows, index): TableCell[] => {
    const block = inner(
      rows.map((row) => cellsOf(row, columns)),
      layoutOf(rows),
    );
    return [{ stack: index === groups.length - 1 ? [block, ...smallPrint] : [block] }];
  });
  const keepsGroups = groups.every(fitsOnPage);
  const table = {
    headerRows: 1,
    keepWithHeaderRows: keepsGroups ? 1 : 0,
    dontBreakRows: keepsGroups,
    widths: [TEXT_WIDTH],
    body: [[inner([headers], { ...PADDED, fillColor: () => INK.accent })], ...body],
  };
  return {
    unbreakable: groups.length <= 5 && fitsOnPage(groups.flat()),
    stack: [heading(title), { layout: BARE, table }],
  };
}
