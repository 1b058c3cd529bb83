import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import { callApi, type Connection, DATA_PATH } from './connection.ts';
import type { Soql } from './soql.ts';

/** Keeps the address of a query well under the 16 kB that Salesforce accepts. */
const LITERALS_PER_QUERY = 100;

interface QueryPage<Row> {
  totalSize: number;
  done: boolean;
  nextRecordsUrl?: string;
  records: Row[];
}

export async function* queryPages<Row>(
  connection: Connection,
  { text }: Soql,
  onTotal?: (rows: number) => void,
): AsyncGenerator<Row[]> {
  let path: string | undefined = `${DATA_PATH}/query?q=${encodeURIComponent(text)}`;
  while (path) {
    const page: QueryPage<Row> = await callApi(connection, 'GET', path);
    onTotal?.(page.totalSize);
    yield page.records;
    path = page.done ? undefined : page.nextRecordsUrl;
  }
}

export async function query<Row>(connection: Connection, statement: Soql): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of queryPages<Row>(connection, statement)) rows.push(...page);
  return rows;
}

/** Runs a query with an `IN` list of any length. */
export async function queryEach<Row>(
  connection: Connection,
  values: readonly string[],
  statementFor: (some: string[]) => Soql,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const some of batchesOf(values, LITERALS_PER_QUERY)) {
    rows.push(...(await query<Row>(connection, statementFor(some))));
  }
  return rows;
}

/** The value at a path such as `Account.Name` in a row. Names are matched without regard to case, as in SOQL. */
export function valueAt(row: unknown, path: string): unknown {
  return path.split('.').reduce((record, step) => {
    if (record == null) return record;
    const fields = record as Record<string, unknown>;
    return fields[step] ?? Object.entries(fields).find(([name]) => name.toLowerCase() === step.toLowerCase())?.[1];
  }, row);
}
