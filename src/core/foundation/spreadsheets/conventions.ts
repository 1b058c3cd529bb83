import type { TableColumn } from './columns.ts';
import { readDate } from './read-date.ts';
import { readNumber } from './read-number.ts';
import type { TableChoices } from './reading.ts';
import type { SheetRow } from './sheet.ts';

/** The table's decimal mark and order of dates. Each is missing when the table's cells do not reveal it. */
export interface Conventions {
  decimal_mark?: 'point' | 'comma';
  date_order?: 'dmy' | 'mdy';
}

export interface PlacedColumn extends TableColumn {
  key: string;
  place: number;
}

/** The convention on which all the unambiguous cells agree. */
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

/**
 * Infers the conventions from unambiguous cells: "13,75" settles what "1.250" means, and "15/04/2027" settles
 * "03/04/2027".
 */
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
