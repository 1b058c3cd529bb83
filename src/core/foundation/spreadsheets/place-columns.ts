import { listOf } from '../text/words.ts';
import { keywordOf } from './clean-text.ts';
import type { TableColumn, TableColumns } from './columns.ts';
import type { PlacedColumn } from './conventions.ts';
import type { Header } from './find-header.ts';
import { readNumber } from './read-number.ts';
import {
  columnChoice,
  NOT_READ,
  quoted,
  shortened,
  type TableChoices,
  type TableLayout,
  type TableReading,
} from './reading.ts';
import { columnLetter, type SheetRow, textOf } from './sheet.ts';

export interface Placement extends Pick<TableReading<unknown>, 'errors' | 'questions' | 'notes'> {
  placed: PlacedColumn[];
  layout: TableLayout;
}

/** A column of the file. Without a header its title is empty. */
interface Source {
  place: number;
  letter: string;
  title: string;
  /** Its first few cells that are not empty. */
  samples: string[];
}

const SAMPLES = 5;

function sourcesOf(header: SheetRow | undefined, rows: readonly SheetRow[]): Source[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  return Array.from({ length: width }, (_, place) => {
    const samples: string[] = [];
    for (const { cells } of rows) if (cells[place] && samples.push(textOf(cells[place])) === SAMPLES) break;
    return { place, letter: columnLetter(place), title: textOf(header?.cells[place]), samples };
  });
}

/** "Price 2027" is not a known name for the price, but if its column holds numbers it may be the one that is meant. */
function couldBeAmount({ title, samples }: Source, { label, aliases = [] }: TableColumn): boolean {
  const names = [label, ...aliases].map(keywordOf).filter((name) => !/^[a-z]{0,3}$/.test(name));
  return names.some((name) => keywordOf(title).includes(name)) && samples.some(readNumber);
}

const nameOf = ({ title, letter }: Source): string => `${title ? `${quoted(title)}, column` : 'column'} ${letter}`;

/**
 * Decides which column of the file holds each value. A choice always wins. Otherwise the header decides or, without
 * one, `order`. A value that two columns could hold, or that is required and is in none, is asked about.
 */
export function placeColumns(
  { header, rows, order = [] }: { header?: Header; rows: readonly SheetRow[]; order?: readonly string[] },
  columns: TableColumns,
  choices: TableChoices,
): Placement {
  const sources = sourcesOf(header?.row, rows);
  const filled = sources.filter(({ title, samples }) => title || samples.length > 0);
  const places = header?.places ?? new Map(order.map((key, place) => [key, [place]]));
  const named = new Set([...places.values()].flat());
  const choiceOf = (key: string): string | undefined => choices[columnChoice(key)]?.toUpperCase() || undefined;
  const taken = new Set(Object.keys(columns).map(choiceOf));
  const placement: Omit<Placement, 'layout'> = { placed: [], errors: [], questions: [], notes: [] };

  function candidatesOf(key: string, column: TableColumn): { found: Source[]; rivals: Source[] } {
    const isFree = ({ letter }: Source): boolean => !taken.has(letter) || letter === choiceOf(key);
    const found = (places.get(key) ?? []).flatMap((place) => filled.filter((source) => source.place === place));
    const unnamed = column.type === 'money' ? filled.filter(({ place }) => !named.has(place)) : [];
    return {
      found: found.filter(isFree).slice(0, column.type === 'text' || column.lenient ? 1 : undefined),
      rivals: unnamed.filter((source) => isFree(source) && couldBeAmount(source, column)),
    };
  }

  for (const [key, column] of Object.entries(columns)) {
    const { label, type, required } = column;
    const choice = choiceOf(key);
    const { found, rivals } = candidatesOf(key, column);
    // A currency can come from the amounts, or be chosen for the whole table.
    const isNeeded = Boolean(required) && type !== 'currency';
    const isMissing = found.length === 0 && isNeeded;
    const isInDoubt = found.length > 0 && found.length + rivals.length > 1;
    const offered = isInDoubt ? [...found, ...rivals] : filled;
    const question = isMissing || isInDoubt ? columnChoice(key) : undefined;
    if (question) {
      const options = offered.map((source) => ({ value: source.letter, label: nameOf(source) }));
      placement.questions.push({ name: question, message: `Which column holds "${label}"?`, options });
    }
    const refuse = (message: string, question?: string): number =>
      placement.errors.push({ row: header?.row.number ?? null, column: key, cell: null, message, question });

    const source = choice ? sources.find(({ letter }) => letter === choice) : isInDoubt ? undefined : found[0];
    if (source) placement.placed.push({ ...column, key, place: source.place });
    else if (choice === NOT_READ.toUpperCase()) {
      if (isNeeded) refuse(`"${label}" is needed. Choose the column that holds it.`);
    } else if (choice) refuse(`"${label}" cannot be read from column ${choice}, because the table has no such column.`);
    else if (isInDoubt) refuse(`"${label}" could be ${listOf(offered.map(nameOf), 'or')}.`, question);
    else if (isMissing) refuse(`The ${header ? 'header' : 'table'} has no "${label}" column.`, question);
  }

  const { placed, notes } = placement;
  if (!header) {
    const labels = placed.toSorted((left, right) => left.place - right.place).map(({ label }) => label);
    notes.push(`There is no header, so the columns are read as ${listOf(labels)}.`);
  }
  const unread = filled.filter(({ place }) => !placed.some((column) => column.place === place));
  if (unread.length > 0) {
    const titles = unread.map(({ title, letter }) => (title ? quoted(title) : letter));
    notes.push(`Columns that are not read: ${listOf(titles)}.`);
  }
  const layout: TableLayout = {
    columns: Object.entries(columns).map(([key, { label, type, required }]) => ({
      key,
      label,
      is_required: Boolean(required) && type !== 'currency',
      letter: sources[placed.find((column) => column.key === key)?.place ?? -1]?.letter ?? null,
    })),
    sources: filled.map(({ letter, title, samples: [sample = ''] }) => ({
      letter,
      title: shortened(title),
      sample: shortened(sample),
    })),
    has_currency: Object.values(columns).some(({ type }) => type === 'currency'),
  };
  return { ...placement, layout };
}
