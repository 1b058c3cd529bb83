import type { TableColumn } from './columns.ts';
import { readDate } from './read-date.ts';
import { readNumber } from './read-number.ts';
import type { TableChoices } from './reading.ts';
import type { SheetRow } from './sheet.ts';

/** How a table writes what can be read in two ways. Each is missing where the table does not show it. */
export interface Conventions {
  decimal_mark?: 'point' | 'comma';
  date_order?: 'dmy' | 'mdy';
}

export interface PlacedColumn extends TableColumn {
  key: string;
  place: number;
}

/** The one way of writing that the cells which can be read in only one way agree on. */
function agreedWay<Way extends string>(
  texts: Iterable<string>,
  ways: readonly [Way, Way],
  read: (text: string) => Partial<Record<Way, string>> | undefined,
): Way | undefined {
  const seen = new Set<Way>();
  for (const text of texts) {
    const readings = read(text);
    const [only, other] = ways.filter((way) => readings?.[way] !== undefined);
    if (only && !other) seen.add(only);
  }
  return seen.size === 1 ? [...seen][0] : undefined;
}

function textsIn(rows: readonly SheetRow[], columns: readonly PlacedColumn[], types: readonly string[]): Set<string> {
  const texts = new Set<string>();
  for (const { place } of columns.filter(({ type }) => types.includes(type))) {
    for (const { cells } of rows) if (typeof cells[place] === 'string') texts.add(cells[place]);
  }
  return texts;
}

/** "13,75" shows how "1.250" is meant, and "15/04/2027" how "03/04/2027" is. */
export function conventionsShown(rows: readonly SheetRow[], columns: readonly PlacedColumn[]): Conventions {
  return {
    decimal_mark: agreedWay(textsIn(rows, columns, ['money', 'percent', 'whole']), ['point', 'comma'], readNumber),
    date_order: agreedWay(textsIn(rows, columns, ['date']), ['dmy', 'mdy'], readDate),
  };
}

export function conventionsChosen({ decimal_mark, date_order }: TableChoices): Conventions {
  return {
    decimal_mark: decimal_mark === 'point' || decimal_mark === 'comma' ? decimal_mark : undefined,
    date_order: date_order === 'dmy' || date_order === 'mdy' ? date_order : undefined,
  };
}
