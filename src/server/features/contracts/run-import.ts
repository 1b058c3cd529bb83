import { sql } from 'kysely';
import type { ImportReport } from '../../../core/features/contracts/import-operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { quoted } from '../../../core/foundation/spreadsheets/reading.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { possibleOwners } from './update-contract.ts';

interface Numbered {
  row: number;
  number: string;
}

export type Complain = (row: number, column: string, message: string) => undefined;

export interface Checked {
  record: Omit<ImportReport['records'][number], 'number' | 'is_new'>;
  store: () => Promise<void>;
}

interface Import<Row> {
  rows: readonly Row[];
  isPreview: boolean;
  /** The columns that belong to the whole record. Where they may be empty, one row can give them for all. */
  shared: readonly (keyof Row & string)[];
  /** In capitals. */
  takenNumbers: () => Promise<string[]>;
  /** `head` is the first row, with the shared values of all. */
  check: (head: Row, rows: Row[], complain: Complain) => Promise<Checked | undefined>;
}

function headOf<Row extends Numbered>(first: Row, rows: Row[], shared: Import<Row>['shared'], complain: Complain): Row {
  const head = { ...first };
  for (const row of rows) {
    for (const column of shared) {
      head[column] ??= row[column];
      if (row[column] !== undefined && row[column] !== head[column]) {
        complain(
          row.row,
          column,
          `This differs from an earlier row of ${first.number}, which has ${quoted(String(head[column]))}.`,
        );
      }
    }
  }
  return head;
}

/** Groups rows into records by number, and stores the new ones if none has a problem. Call it in a transaction. */
export async function runImport<Row extends Numbered>(
  ctx: Context,
  { rows, isPreview, shared, takenNumbers, check }: Import<Row>,
): Promise<ImportReport> {
  // A lock keeps two simultaneous imports of the same file from both passing the check for numbers that are taken.
  if (!isPreview) await sql`select pg_advisory_xact_lock(hashtext('import-records'))`.execute(ctx.db);
  const taken = new Set(await takenNumbers());
  const report: ImportReport = { problems: [], records: [] };
  const complain: Complain = (row, column, message) => void report.problems.push({ row, column, message });
  const stores: Checked['store'][] = [];
  for (const [number, group] of groupBy(rows, (row) => row.number.toUpperCase())) {
    const [first] = group;
    const checked = first && (await check(headOf(first, group, shared, complain), group, complain));
    if (!first || !checked) continue;
    report.records.push({ ...checked.record, number: first.number, is_new: !taken.has(number) });
    if (!taken.has(number)) stores.push(checked.store);
  }
  const [problem] = report.problems.sort((left, right) => left.row - right.row);
  if (isPreview) return report;
  if (problem) throw new AppError('VALIDATION', `Nothing was imported. Row ${problem.row}: ${problem.message}`);
  for (const store of stores) await store();
  return report;
}

export type Finder<Found> = (row: number, column: string, written: string, complain: Complain) => Found | undefined;

interface FinderOptions<Found> {
  keysOf?: (record: Found) => string[];
  /** Follows the message that there is no such record. */
  lookUpNote?: string;
}

/** Finds a record by its id, or by a name that only one has. */
export function finderOf<Found extends { id: string; name: string }>(
  kind: string,
  records: readonly Found[],
  { keysOf = ({ id, name }) => [id, id.slice(0, 15), name.toLowerCase()], lookUpNote = '' }: FinderOptions<Found>,
): Finder<Found> {
  const byKey = groupBy(
    records.flatMap((record) => keysOf(record).map((key) => ({ key, record }))),
    ({ key }) => key,
  );
  return (row, column, written, complain) => {
    const found = byKey.get(written) ?? byKey.get(written.toLowerCase()) ?? [];
    if (found.length === 1) return found[0]?.record;
    return complain(
      row,
      column,
      found.length > 1
        ? `More than one ${kind} is called ${quoted(written)}. Give its ${kind === 'user' ? 'email address' : 'CRM id'}.`
        : `Headroom knows no ${kind} ${quoted(written)}. ${lookUpNote}`.trim(),
    );
  };
}

export async function ownerFinder(ctx: Context): Promise<Finder<{ id: string }>> {
  return finderOf('user', await possibleOwners(ctx).execute(), {
    keysOf: ({ name, email }) => [name.toLowerCase(), email],
  });
}
