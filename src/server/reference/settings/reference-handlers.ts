import { type Kysely, type SqlBool, sql, type RawBuilder } from 'kysely';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { rowChanged } from '../../../core/reference/settings/events.ts';
import { keyNames, type ReferenceRow, type ReferenceTable } from '../../../core/reference/settings/reference-table.ts';
import { describeChanges, rowName, withChoices } from '../../../core/reference/settings/reference-text.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Database } from '../../foundation/db/schema.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';

interface Storage {
  /** Has the declared columns and `version`, with the key columns as its primary key. */
  name: keyof Database;
  /** Throws when a new row names something that will not do. */
  checkNew?: (ctx: Context, row: ReferenceRow) => Promise<void>;
  /** Gives a new row's key its one spelling, or throws if it has none. */
  normalizeNew?: (row: ReferenceRow) => ReferenceRow;
  /** The choices that come from data, by column, so that messages and the audit trail show their labels. */
  loadChoices?: (ctx: Context) => Promise<Record<string, Option[]>>;
}

/** The columns are known from the declaration, and not to the compiler. */
const anyTable = ({ db }: Context): Kysely<Record<string, ReferenceRow>> =>
  db as unknown as Kysely<Record<string, ReferenceRow>>;

function isRow(table: ReferenceTable, row: ReferenceRow): RawBuilder<SqlBool> {
  return sql`${sql.join(
    keyNames(table).map((key) => sql`${sql.ref(key)} = ${row[key]}`),
    sql` and `,
  )}`;
}

function stored({ columns }: ReferenceTable, row: ReferenceRow): ReferenceRow {
  return Object.fromEntries(
    Object.entries(columns).map(([name, { kind }]) => [name, kind === 'address' ? json(row[name]) : row[name]]),
  );
}

function listRows(ctx: Context, table: ReferenceTable, { name }: Storage): Promise<ReferenceRow[]> {
  const order = keyNames(table).map(
    (key) => sql`${sql.ref(key)} ${table.columns[key]?.kind === 'date' ? sql`desc` : sql`asc`}`,
  );
  return anyTable(ctx)
    .selectFrom(`${name as string} as row`)
    .selectAll()
    .$if('sku' in table.columns, (query) =>
      query.select(sql`(select name from products where sku = "row".sku)`.as('product_name')),
    )
    .orderBy(sql.join(order))
    .execute();
}

async function lockRow(
  ctx: Context,
  table: ReferenceTable,
  { name }: Storage,
  row: ReferenceRow,
): Promise<ReferenceRow> {
  const found = await anyTable(ctx)
    .selectFrom(name as string)
    .selectAll()
    .where(isRow(table, row))
    .forUpdate()
    .executeTakeFirst();
  if (found && found.version === row.version) return found;
  const what = found ? 'changed' : 'deleted';
  throw new AppError(
    'STALE',
    `Someone has ${what} the ${table.noun} ${rowName(table, row)}. Look at it again, then retry.`,
  );
}

async function addRow(ctx: Context, table: ReferenceTable, storage: Storage, given: ReferenceRow): Promise<void> {
  const row = storage.normalizeNew?.(given) ?? given;
  await storage.checkNew?.(ctx, row);
  const added = await anyTable(ctx)
    .insertInto(storage.name as string)
    .values(stored(table, row))
    .onConflict((conflict) => conflict.doNothing())
    .returning('version')
    .executeTakeFirst();
  if (!added) {
    throw invalidField(
      keyNames(table).at(-1) ?? '',
      `The ${table.noun} ${rowName(table, row)} exists already. Edit it instead.`,
    );
  }
  await record(ctx, rowChanged(table), rowName(table, row), { before: null, after: row });
}

async function changeRow(ctx: Context, table: ReferenceTable, storage: Storage, after: ReferenceRow): Promise<void> {
  const before = await lockRow(ctx, table, storage, after);
  if (describeChanges(table.columns, before, after).length === 0) return;
  await anyTable(ctx)
    .updateTable(storage.name as string)
    .set({ ...stored(table, after), version: Number(before.version) + 1 })
    .where(isRow(table, after))
    .execute();
  await record(ctx, rowChanged(table), rowName(table, after), { before, after });
}

async function deleteRow(ctx: Context, table: ReferenceTable, storage: Storage, row: ReferenceRow): Promise<void> {
  const before = await lockRow(ctx, table, storage, row);
  await anyTable(ctx)
    .deleteFrom(storage.name as string)
    .where(isRow(table, row))
    .execute();
  await record(ctx, rowChanged(table), rowName(table, row), { before, after: null });
}

/** Serves a reference table's operations. */
export function referenceHandlers(table: ReferenceTable, storage: Storage): Handler[] {
  async function change(ctx: Context, write: typeof addRow, row: ReferenceRow): Promise<null> {
    const labelled = withChoices(table, await storage.loadChoices?.(ctx));
    await inTransaction(ctx, (ctx) => write(ctx, labelled, storage, row));
    return null;
  }
  return [
    implement(table.list, (ctx) => listRows(ctx, table, storage)),
    implement(table.save, (ctx, row) => change(ctx, row.version === null ? addRow : changeRow, row)),
    ...(table.isDeletable ? [implement(table.remove, (ctx, row) => change(ctx, deleteRow, row))] : []),
  ];
}
