import type { Row, TableBlock } from '../../../../core/features/documents/blocks.ts';
import { INK } from '../../../../core/features/documents/model.ts';
import { DETAIL_SCALE, fitTable } from '../../../../core/features/documents/page-fit.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import { escapeHtml } from '../../../../core/foundation/text/html.ts';
import { printable } from '../../../../core/foundation/text/printable.ts';
import { TWIPS } from './docx-parts.ts';

const ROWS_PER_CHUNK = 200;
const INDENT = 180;

interface Look {
  /** In points. */
  size: number;
  isBold?: boolean;
  colour?: string;
  isRight?: boolean;
  depth?: number;
  keepsWithNext?: boolean;
}

const when = (condition: unknown, xml: string): string => (condition ? xml : '');
const hex = (colour = ''): string => colour.slice(1);
const shading = (colour: string): string => `<w:shd w:val="clear" w:fill="${hex(colour)}"/>`;
const rule = (side: string): string => `<w:${side} w:val="single" w:sz="4" w:color="${hex(INK.rule)}"/>`;

// Word requires properties in the order in which they are written here.
function paragraphXml(text: string, { size, isBold, colour, isRight, depth = 0, keepsWithNext }: Look): string {
  const place =
    when(keepsWithNext, '<w:keepNext/>') +
    when(depth, `<w:ind w:left="${depth * INDENT}"/>`) +
    when(isRight, '<w:jc w:val="right"/>');
  const font =
    when(isBold, '<w:b/>') +
    when(colour, `<w:color w:val="${hex(colour)}"/>`) +
    `<w:sz w:val="${Math.floor(size * 2)}"/>`;
  const lines = printable(text)
    .split('\n')
    .map((line) => `<w:t xml:space="preserve">${escapeHtml(line)}</w:t>`);
  return `<w:p><w:pPr>${place}</w:pPr><w:r><w:rPr>${font}</w:rPr>${lines.join('<w:br/>')}</w:r></w:p>`;
}

function rowXml({ kind, cells, details, depth }: Row, { columns }: TableBlock, size: number, accent: string): string {
  const spanned = columns.length - cells.length;
  const isTinted = kind === 'heading' || kind === 'total';
  const isSum = kind === 'subtotal' || kind === 'total';
  const xml = cells.map((text, index) => {
    const isFirst = index === 0;
    const place = {
      isRight: isSum || columns[isFirst ? 0 : spanned + index]?.is_figure,
      depth: isFirst ? depth : 0,
      keepsWithNext: kind === 'heading',
    };
    const properties =
      when(isFirst && spanned, `<w:gridSpan w:val="${spanned + 1}"/>`) +
      when(kind === 'continued', '<w:tcBorders><w:top w:val="nil"/></w:tcBorders>') +
      when(isTinted, shading(INK.tint));
    const main = paragraphXml(text, {
      ...place,
      size,
      isBold: isFirst || isSum,
      colour: isTinted ? accent : undefined,
    });
    const detail = details?.[index];
    const small = detail ? paragraphXml(detail, { ...place, size: size * DETAIL_SCALE, colour: INK.muted }) : '';
    return `<w:tc><w:tcPr>${properties}</w:tcPr>${main}${small}</w:tc>`;
  });
  return `<w:tr><w:trPr><w:cantSplit/></w:trPr>${xml.join('')}</w:tr>`;
}

/** A table as WordprocessingML, a few rows at a time. The width is in points. */
export function* tableXml(table: TableBlock, width: number, accent: string): Generator<string> {
  const { widths, font_size: size } = fitTable(table, width);
  const margins = Object.entries({ top: 50, left: 70, bottom: 50, right: 70 }).map(
    ([side, margin]) => `<w:${side} w:w="${margin}" w:type="dxa"/>`,
  );
  const headers = table.columns.map(({ header, is_figure: isRight }) => {
    const text = paragraphXml(header, { size, isRight, isBold: true, colour: '#ffffff', keepsWithNext: true });
    return `<w:tc><w:tcPr>${shading(accent)}</w:tcPr>${text}</w:tc>`;
  });
  yield [
    `<w:tbl><w:tblPr><w:tblW w:w="${width * TWIPS}" w:type="dxa"/>`,
    `<w:tblBorders>${rule('bottom')}${rule('insideH')}</w:tblBorders>`,
    `<w:tblLayout w:type="fixed"/><w:tblCellMar>${margins.join('')}</w:tblCellMar></w:tblPr>`,
    `<w:tblGrid>${widths.map((each) => `<w:gridCol w:w="${Math.round(each * TWIPS)}"/>`).join('')}</w:tblGrid>`,
    `<w:tr><w:trPr><w:tblHeader/></w:trPr>${headers.join('')}</w:tr>`,
  ].join('');
  for (const rows of batchesOf(table.rows, ROWS_PER_CHUNK)) {
    yield rows.map((row) => rowXml(row, table, size, accent)).join('');
  }
  yield '</w:tbl>';
}
