import { keywordOf } from '../../../foundation/spreadsheets/clean-text.ts';
import { type Conventions, conventionsChosen, conventionsShown } from '../../../foundation/spreadsheets/conventions.ts';
import { isAside } from '../../../foundation/spreadsheets/data-rows.ts';
import { readCell } from '../../../foundation/spreadsheets/read-cell.ts';
import { readNumber } from '../../../foundation/spreadsheets/read-number.ts';
import { quoted, type TableChoices } from '../../../foundation/spreadsheets/reading.ts';
import { MAX_TABLE_COLUMNS, type SheetRow, textOf } from '../../../foundation/spreadsheets/sheet.ts';
import { SEPARATORS, type Separator, splitOpening, splitText } from '../../../foundation/spreadsheets/split-text.ts';
import { listOf } from '../../../foundation/text/words.ts';
import type { Findings } from './findings.ts';
import { type AnyRecord, type Field, fieldsOf, isObjectName } from './objects.ts';

const MAX_ROWS_PER_FILE = 500_000;
const EMPTY_CELLS = new Set(['', '#N/A']);
const ID_HEADERS = ['id', 'guid'];
/** All that is read of an object that Headroom does not know. */
const NAME_FIELD: Field = { key: 'Name', apiName: 'Name', kind: 'text', isNeeded: false };
const TIMESTAMP = /^(\d{4}-\d{2}-\d{2})T.*/;

const CONVENTION_QUESTIONS = {
  decimal_mark: {
    message: 'Which decimal mark do the files use?',
    options: [
      { value: 'point', label: 'Decimal point, as in 1,234.50' },
      { value: 'comma', label: 'Decimal comma, as in 1.234,50' },
    ],
  },
  date_order: {
    message: 'In which order do the files write dates?',
    options: [
      { value: 'dmy', label: 'Day first' },
      { value: 'mdy', label: 'Month first' },
    ],
  },
};

export interface SourceFile {
  name: string;
  text: string;
  /** A page of a query, whose rows the admin never sees. */
  isFromOrg?: boolean;
}

/** A lookup's column. `by` is the header of the target's column that it repeats, unless it holds an id. */
export interface LookupColumn {
  header: string;
  by?: string;
}

export interface ReadFile {
  name: string;
  records: (AnyRecord & Record<string, unknown>)[];
  lookups: { field: Field; columns: LookupColumn[] }[];
}

type Reading = { value: string | boolean } | { fault: string } | { convention: keyof Conventions };

const headersOf = ({ cells }: SheetRow): string[] => cells.map((cell) => textOf(cell).toLowerCase());

/** `Product2Id` may be written as `Product2.Name`, and `SBQQ__Feature__c` as `SBQQ__Feature__r.Name`. */
function columnsOf({ apiName, kind }: Field, headers: readonly string[]): LookupColumn[] {
  const own = headers.filter((header) => keywordOf(header) === keywordOf(apiName)).map((header) => ({ header }));
  if (kind !== 'link' && !isObjectName(kind)) return own;
  const prefix = `${apiName.toLowerCase().replace(/__c$/, '__r').replace(/id$/, '')}.`;
  const related = headers.filter((header) => header.startsWith(prefix));
  return [...own, ...related.map((header) => ({ header, by: header.slice(prefix.length) }))];
}

/** The separator and the row that together name the most fields. */
function findLayout(text: string, fields: readonly Field[]): { separator: Separator; header?: SheetRow } {
  const layouts = SEPARATORS.toReversed().flatMap((separator) =>
    splitOpening(text, separator).map((header) => {
      const headers = headersOf(header);
      const named = fields.filter((field) => columnsOf(field, headers).length > 0).length;
      return { separator, header, score: named + Number(ID_HEADERS.some((id) => headers.includes(id))) };
    }),
  );
  return layouts.sort((left, right) => right.score - left.score)[0] ?? { separator: ',' };
}

function readValue(text: string, { kind, apiName: label }: Field, conventions: Conventions): Reading {
  if (kind === 'flag') return readCell(text, { label, type: 'boolean' }, conventions) as Reading;
  if (kind === 'date') return readCell(text.replace(TIMESTAMP, '$1'), { label, type: 'date' }, conventions) as Reading;
  if (kind !== 'number') return { value: text };
  const { point, comma, isNegative, unit = '' } = readNumber(text) ?? {};
  const readings = { point, comma };
  const isInDoubt = point !== undefined && comma !== undefined && point !== comma;
  if (isInDoubt && !conventions.decimal_mark) return { convention: 'decimal_mark' };
  const value = readings[conventions.decimal_mark ?? 'point'] ?? point ?? comma;
  if (value === undefined || !/^(%|\p{Sc}|[A-Z]{3})?$/u.test(unit))
    return { fault: `${label} ${quoted(text)} is not a number.` };
  return { value: isNegative ? `-${value}` : value };
}

function conventionsOf(
  rows: SheetRow[],
  placed: { field: Field; place: number }[],
  separator: Separator,
  choices: TableChoices,
): Conventions {
  const columns = placed.flatMap(({ field: { key, kind }, place }) =>
    kind === 'number' || kind === 'date'
      ? [{ key, place, label: key, type: kind === 'date' ? ('date' as const) : ('money' as const) }]
      : [],
  );
  const [shown, chosen] = [conventionsShown(rows, columns), conventionsChosen(choices)];
  return {
    // Salesforce's own tools write commas between cells and points in numbers.
    decimal_mark: shown.decimal_mark ?? (separator === ',' ? 'point' : chosen.decimal_mark),
    date_order: shown.date_order ?? chosen.date_order,
  };
}

/** Reads one object's file. Its lookups are followed later, once every file has been read. */
export function readFile(
  { name, text, isFromOrg }: SourceFile,
  object: string,
  choices: TableChoices,
  findings: Findings,
): ReadFile {
  const fields = isObjectName(object) ? fieldsOf(object) : [NAME_FIELD];
  const { separator, header } = findLayout(text, fields);
  const file: ReadFile = { name, records: [], lookups: [] };
  if (!header) return file;
  const headers = headersOf(header);
  const places = new Map(headers.map((each, place) => [each, place]));
  const everyColumn = headers.map((_, place) => ({ place }));
  const rows = splitText(text, separator, MAX_ROWS_PER_FILE).filter(
    (row) => row.number > header.number && !isAside(row, everyColumn, header),
  );

  const found = fields.map((field) => ({ field, columns: columnsOf(field, headers) }));
  const lacking = found.filter(({ field, columns }) => field.isNeeded && columns.length === 0);
  if (lacking.length > 0 && rows.length > 0) {
    findings.unreadable(`${name} has no column for ${listOf(lacking.map(({ field }) => field.apiName))}.`);
  }
  if (headers.length >= MAX_TABLE_COLUMNS && isObjectName(object)) {
    findings.unreadable(`${name} has too many columns. Export fewer than ${MAX_TABLE_COLUMNS}.`);
  }
  file.lookups = found.filter(({ field, columns }) => isObjectName(field.kind) && columns.length > 0);
  const placed = found
    .filter(({ field }) => !isObjectName(field.kind))
    .flatMap(({ field, columns }) => columns.map(({ header }) => ({ field, place: places.get(header) ?? -1 })));
  const conventions = conventionsOf(rows, placed, separator, choices);

  file.records = rows.map(({ number, cells }) => {
    const at = (place = -1): string | undefined =>
      EMPTY_CELLS.has(textOf(cells[place])) ? undefined : textOf(cells[place]);
    const cell = (wanted: string): string | undefined => at(places.get(wanted));
    const id = ID_HEADERS.map(cell).find(Boolean);
    const record: ReadFile['records'][number] = {
      object,
      place: isFromOrg ? `${object} ${id}` : `${name}, row ${number}`,
      id,
      cell,
    };
    if (cells.slice(headers.length).some(Boolean)) {
      findings.unreadable(
        `${record.place} has more cells than the header. A value that holds the separator needs quotation marks.`,
      );
    }
    for (const { field, place } of placed) {
      const written = at(place);
      if (written === undefined) continue;
      const reading = readValue(written, field, conventions);
      if ('value' in reading) record[field.key] ??= reading.value;
      else if ('fault' in reading) findings.unreadable(`${record.place}: ${reading.fault}`);
      else {
        const { message, options } = CONVENTION_QUESTIONS[reading.convention];
        findings.ask({ name: reading.convention, message, options });
        findings.unreadable(`${record.place}: ${quoted(written)} can be read in two ways. ${message}`);
      }
    }
    return record;
  });
  return file;
}
