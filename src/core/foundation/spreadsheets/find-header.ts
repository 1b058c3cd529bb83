import { isCurrency } from '../money/currencies.ts';
import { keywordOf } from './clean-text.ts';
import type { TableColumns } from './columns.ts';
import { currencyOfMark } from './currency-marks.ts';
import { MAX_TITLE_ROWS, type SheetRow, textOf } from './sheet.ts';

export interface Header {
  row: SheetRow;
  /** For each column's key, the places whose header names it, the closest name first. */
  places: Map<string, number[]>;
}

const REMARK = /[([].*[)\]]/;
const CURRENCY_MARK = /\b[A-Z]{3}\b|\p{Sc}/gu;

/** The currency in a header such as "Price (EUR)" or "Price in €". */
export function currencyInHeader(text: string): string | undefined {
  return text.match(CURRENCY_MARK)?.map(currencyOfMark).find(Boolean);
}

/** The forms of a header to try in turn: as it is written, without a remark in brackets, and without its currency. */
function keywordsOf(header: string): string[] {
  const bare = header.replace(REMARK, '');
  const unmarked = bare.replace(CURRENCY_MARK, (mark) => (isCurrency(mark) ? '' : mark)).replace(/\bin\s*$/i, '');
  return [header, bare, unmarked].map(keywordOf);
}

function namesOf(columns: TableColumns): Map<string, { key: string; rank: number }> {
  const names = Object.entries(columns).flatMap(([key, { label, aliases = [] }]) =>
    [key, label, ...aliases].map((name, rank) => ({ name: keywordOf(name), key, rank })),
  );
  return new Map(names.sort((left, right) => right.rank - left.rank).map(({ name, ...named }) => [name, named]));
}

/** Of the rows at the top, the first that names the most columns. */
export function findHeader(rows: readonly SheetRow[], columns: TableColumns): Header | undefined {
  const names = namesOf(columns);
  let best: Header | undefined;
  for (const row of rows.slice(0, MAX_TITLE_ROWS)) {
    const matches = row.cells.flatMap((cell, place) => {
      const keywords = keywordsOf(textOf(cell).slice(0, 100)).filter(Boolean);
      const named = keywords.map((keyword) => names.get(keyword)).find(Boolean);
      return named ? [{ ...named, place }] : [];
    });
    const places = new Map<string, number[]>();
    for (const { key, place } of matches.sort((left, right) => left.rank - right.rank)) {
      places.set(key, [...(places.get(key) ?? []), place]);
    }
    if (places.size > (best?.places.size ?? 0)) best = { row, places };
  }
  return best;
}

/**
 * When no row names a known column, the header is the first row with several cells and no number, so that the user can
 * choose the columns.
 */
export function unknownHeader(rows: readonly SheetRow[]): Header | undefined {
  const row = rows.slice(0, MAX_TITLE_ROWS).find(({ cells }) => cells.filter(Boolean).length > 1);
  const isWords = row?.cells.every((cell) => typeof cell === 'string' && !/^\P{L}*\d\P{L}*$/u.test(cell));
  return row && isWords ? { row, places: new Map() } : undefined;
}
