import type { Block, TableBlock } from './blocks.ts';

// Column widths are worked out once, so that every kind of paper has the same, and no figure ever wraps.

/** In points: A4 less its margins. */
export const TEXT_WIDTH = { portrait: 507, landscape: 754 } as const;
export const TABLE_FONT_SIZE = 8;
export const DETAIL_SCALE = 0.85;
const CELL_PADDING = 8;
const MAX_EXTRA_GAP = 16;
const MIN_TEXT_COLUMN = 115;
/** If a table's text would have to shrink further than this, the page is turned to landscape. */
const MIN_PORTRAIT_SCALE = 0.82;

export interface TableFit {
  /** In points, for each column. */
  widths: number[];
  font_size: number;
}

/** A generous estimate, in ems, of the widest line of a figure. */
function emsOf(text: string): number {
  let [widest, line] = [0, 0];
  for (const character of text) {
    if (character === '\n') line = 0;
    else line += character >= '\u2e80' ? 1 : '.,\u00a0\u202f '.includes(character) ? 0.3 : 0.6;
    widest = Math.max(widest, line);
  }
  return widest;
}

/** What each column of figures needs at full size. A column of text has 0. */
function figureWidths({ columns, rows }: TableBlock): number[] {
  const ems = columns.map(({ header }) => emsOf(header) * 1.05);
  for (const { kind, cells, details } of rows) {
    const spanned = columns.length - cells.length;
    for (let index = 1; index < cells.length; index++) {
      const figure = emsOf(cells[index] ?? '') * (kind === 'total' ? 1.1 : 1);
      const detail = emsOf(details?.[index] ?? '') * DETAIL_SCALE;
      ems[spanned + index] = Math.max(ems[spanned + index] ?? 0, figure, detail);
    }
  }
  return columns.map(({ is_figure }, index) => (is_figure ? (ems[index] ?? 0) * TABLE_FONT_SIZE + CELL_PADDING : 0));
}

export function fitTable(table: TableBlock, width: number): TableFit {
  const needed = figureWidths(table);
  const textColumns = needed.filter((each) => each === 0).length;
  const figures = needed.reduce((sum, each) => sum + each, 0);
  const scale = Math.min(1, width / (figures + textColumns * MIN_TEXT_COLUMN));
  const figureColumns = needed.length - textColumns;
  const spare = width - figures * scale - textColumns * MIN_TEXT_COLUMN * 2;
  const gap = Math.min(MAX_EXTRA_GAP, Math.max(0, spare) / (figureColumns || 1));
  const textWidth = (width - figures * scale - gap * figureColumns) / textColumns;
  return { widths: needed.map((each) => (each ? each * scale + gap : textWidth)), font_size: TABLE_FONT_SIZE * scale };
}

export function orientationOf(blocks: readonly Block[]): keyof typeof TEXT_WIDTH {
  const isTooWide = (block: Block): boolean =>
    block.kind === 'table' && fitTable(block, TEXT_WIDTH.portrait).font_size < TABLE_FONT_SIZE * MIN_PORTRAIT_SCALE;
  return blocks.some(isTooWide) ? 'landscape' : 'portrait';
}
