import {
  BorderStyle,
  type IParagraphOptions,
  type IRunOptions,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';
import { INK } from '../../../core/features/documents/model.ts';
import type { PaperColumn, PaperRow, PaperTable } from '../../../core/features/documents/price-rows.ts';

/** In twentieths of a point: A4 less its margins. */
export const MARGIN = 880;
export const TEXT_WIDTH = 11_906 - 2 * MARGIN;

const NO_LINE = { style: BorderStyle.NONE, size: 0 };
const NO_BORDERS = {
  top: NO_LINE,
  bottom: NO_LINE,
  left: NO_LINE,
  right: NO_LINE,
  insideHorizontal: NO_LINE,
  insideVertical: NO_LINE,
};
export const RULE = { style: BorderStyle.SINGLE, size: 4, color: INK.rule };

/** XML cannot hold control characters, and Word refuses a file that has one. */
export function runs(text: string, look: IRunOptions = {}): TextRun[] {
  return text
    .split(/\r\n?|\n/)
    .map(
      (line, index) =>
        new TextRun({ ...look, text: line.replace(/[\p{Cc}\ufffe\uffff]/gu, ' '), break: index > 0 ? 1 : undefined }),
    );
}

export function paragraph(text: string, options: IParagraphOptions = {}, look?: IRunOptions): Paragraph {
  return new Paragraph({ ...options, children: runs(text, look) });
}

export function heading(text: string): Paragraph {
  return paragraph(text, { heading: 'Heading1' });
}

/** Blocks in equal columns, without rules. */
export function sideBySide(count: number, rows: Paragraph[][][]): Table {
  const width = Math.floor(TEXT_WIDTH / count);
  const cellOf = (children: Paragraph[] = []): TableCell =>
    new TableCell({ children, width: { size: width, type: 'dxa' } });
  return new Table({
    layout: 'fixed',
    width: { size: TEXT_WIDTH, type: 'dxa' },
    columnWidths: Array.from({ length: count }, () => width),
    borders: NO_BORDERS,
    margins: { top: 160, left: 0, right: 0 },
    rows: rows.map(
      (blocks) =>
        new TableRow({ cantSplit: true, children: Array.from({ length: count }, (_, index) => cellOf(blocks[index])) }),
    ),
  });
}

function rowOf(
  { kind, cells, detail }: PaperRow,
  columns: readonly PaperColumn[],
  keepNext: true | undefined,
): TableRow {
  const spanned = columns.length - cells.length;
  const isTinted = kind === 'heading' || kind === 'total';
  const children = cells.map((text, index) => {
    const isRight = index > 0 ? columns[spanned + index]?.isFigure : kind === 'subtotal' || kind === 'total';
    const look = { bold: index === 0 || spanned > 0 || undefined, color: isTinted ? INK.accent : undefined };
    const small = index === 0 && detail ? [paragraph(detail, { style: 'Small', keepNext })] : [];
    return new TableCell({
      columnSpan: index === 0 && spanned > 0 ? spanned + 1 : undefined,
      shading: isTinted ? { fill: INK.tint } : undefined,
      borders: kind === 'continued' ? undefined : { top: RULE },
      children:
        text || small.length === 0
          ? [paragraph(text, { alignment: isRight ? 'right' : undefined, keepNext }, look), ...small]
          : small,
    });
  });
  return new TableRow({ cantSplit: true, children });
}

export function docxTable({ title, columns, groups, notes }: PaperTable): (Paragraph | Table)[] {
  const headers = columns.map(
    ({ header, isFigure }) =>
      new TableCell({
        shading: { fill: INK.accent },
        children: [
          paragraph(
            header,
            { alignment: isFigure ? 'right' : undefined, keepNext: true },
            { bold: true, color: 'FFFFFF' },
          ),
        ],
      }),
  );
  const table = new Table({
    layout: 'fixed',
    width: { size: TEXT_WIDTH, type: 'dxa' },
    columnWidths: columns.map(({ width }) => Math.round((TEXT_WIDTH * width) / 100)),
    borders: { ...NO_BORDERS, bottom: RULE },
    margins: { top: 45, bottom: 45, left: 90, right: 90 },
    rows: [
      new TableRow({ tableHeader: true, children: headers }),
      ...groups.flatMap((rows) => rows.map((row, index) => rowOf(row, columns, index < rows.length - 1 || undefined))),
    ],
  });
  return [heading(title), table, ...notes.map((note) => paragraph(note, { style: 'Small', spacing: { before: 60 } }))];
}
