import { AppError } from '../../../foundation/api/errors.ts';
import { groupBy } from '../../../foundation/collections/group-by.ts';
import { quoted, type TableChoices } from '../../../foundation/spreadsheets/reading.ts';
import { toLongId } from '../../crm/record-id.ts';
import type { Findings } from './findings.ts';
import { type AnyRecord, OBJECT_NAMES, type Records } from './objects.ts';
import { type LookupColumn, type ReadFile, readFile, type SourceFile } from './read-file.ts';

export const NEEDED_OBJECTS = ['Product2', 'PricebookEntry'];

export interface Source {
  records: Records;
  /** Every record, those of objects that Headroom does not know included. */
  all: AnyRecord[];
}

/** "product2.csv" and "Product2.2.csv" both hold products. */
export function objectOfFile(name: string): string {
  const [stem = ''] = name.split('.');
  return OBJECT_NAMES.find((object) => object.toLowerCase() === stem.toLowerCase()) ?? stem;
}

export const normalId = (id: string): string => toLongId(id) ?? id;

/** What a lookup's column would hold for this record. A `$$` header joins the columns that it names with semicolons. */
function keyOf(record: AnyRecord, by: string | undefined): string | undefined {
  if (by === undefined) return record.id && normalId(record.id);
  if (!by.startsWith('$$')) return record.cell(by);
  return (
    record.cell(by) ??
    by
      .slice(2)
      .split('$')
      .flatMap((header) => record.cell(header) ?? [])
      .join(';')
  );
}

function followLookups(files: ReadonlyMap<string, ReadFile[]>, findings: Findings): void {
  const indexes = new Map<string, Map<string | undefined, AnyRecord[]>>();
  function find(object: string, { by }: LookupColumn, written: string): AnyRecord[] {
    const name = `${object} ${by}`;
    const index =
      indexes.get(name) ??
      groupBy(files.get(object)?.flatMap(({ records }) => records) ?? [], (record) => keyOf(record, by));
    indexes.set(name, index);
    return index.get(by === undefined ? normalId(written) : written) ?? [];
  }

  for (const { name, records, lookups } of [...files.values()].flat()) {
    for (const { field, columns } of lookups) {
      const referring = records.filter((record) => columns.some(({ header }) => record.cell(header)));
      if (referring.length > 0 && !files.has(field.kind)) {
        findings.unreadable(`${field.kind}.csv is missing, and ${name} refers to it.`);
        continue;
      }
      for (const record of referring) {
        const tries = columns.flatMap((column) => {
          const written = record.cell(column.header);
          return written ? [{ written, found: find(field.kind, column, written) }] : [];
        });
        record[field.key] = tries.find(({ found }) => found.length === 1)?.found[0];
        if (record[field.key]) continue;
        const { written = '', found = [] } = tries.at(-1) ?? {};
        const fault = found.length > 1 ? `which fits ${found.length} records of` : 'which is not in';
        findings.inconsistent(
          `${record.place}: ${field.apiName} refers to ${quoted(written)}, ${fault} ${field.kind}.`,
          record,
        );
      }
    }
  }
}

/** Reads an export, and turns its lookups into the records that they refer to. */
export function readSource(given: readonly SourceFile[], choices: TableChoices, findings: Findings): Source {
  function read(file: SourceFile, object: string): ReadFile {
    try {
      return readFile(file, object, choices, findings);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      findings.unreadable(`${file.name}: ${error.message}`);
      return { name: file.name, records: [], lookups: [] };
    }
  }
  const byObject = groupBy(given, ({ name }) => objectOfFile(name));
  const objects = [...new Set([...OBJECT_NAMES, ...byObject.keys()])].filter((object) => byObject.has(object));
  const files = new Map(
    objects.map((object) => [object, (byObject.get(object) ?? []).map((file) => read(file, object))]),
  );
  const missing = NEEDED_OBJECTS.filter((object) => !files.has(object));
  for (const object of missing) findings.unreadable(`${object}.csv is missing.`);
  if (missing.length === 0) followLookups(files, findings);

  const recordsOf = (object: string): AnyRecord[] => files.get(object)?.flatMap(({ records }) => records) ?? [];
  return {
    records: Object.fromEntries(OBJECT_NAMES.map((object) => [object, recordsOf(object)])) as Records,
    all: objects.flatMap(recordsOf),
  };
}
