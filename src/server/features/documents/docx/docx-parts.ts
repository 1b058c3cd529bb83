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
import { INK } from '../../../../core/features/documents/model.ts';
import { isRightToLeft, printable } from '../../../../core/foundation/text/printable.ts';

/** Word measures in twentieths of a point. */
export const TWIPS = 20;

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

export function runs(text: string, look: IRunOptions = {}): TextRun[] {
  return printable(text)
    .split('\n')
    .map(
      (line, index) =>
        new TextRun({
          ...look,
          text: line,
          rightToLeft: isRightToLeft(line) || undefined,
          break: index > 0 ? 1 : undefined,
        }),
    );
}

export function paragraph(text: string, options: IParagraphOptions = {}, look?: IRunOptions): Paragraph {
  return new Paragraph({ ...options, children: runs(text, look) });
}

export function heading(text: string): Paragraph {
  return paragraph(text, { heading: 'Heading1' });
}

/** Blocks in equal columns, without rules. */
export function sideBySide(textWidth: number, count: number, rows: Paragraph[][][]): Table {
  const width = Math.floor(textWidth / count);
  const cellOf = (children: Paragraph[] = []): TableCell =>
    new TableCell({ children, width: { size: width, type: 'dxa' } });
  return new Table({
    layout: 'fixed',
    width: { size: textWidth, type: 'dxa' },
    columnWidths: Array.from({ length: count }, () => width),
    borders: NO_BORDERS,
    margins: { top: 160, left: 0, right: 0 },
    rows: rows.map(
      (blocks) =>
        new TableRow({ cantSplit: true, children: Array.from({ length: count }, (_, index) => cellOf(blocks[index])) }),
    ),
  });
}
