import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import {
  chosenColumns,
  offeredColumns,
  GRID_PAGE_SIZE,
  type Grid,
  type GridQuery,
  type GridSelection,
  MAX_EXPORTED_ROWS,
} from '../../../core/foundation/grids/grid.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { containing } from '../db/columns.ts';
import type { Database } from '../db/schema.ts';
import { type Handler, implement } from '../http/handler.ts';
import type { UserContext } from '../platform/context.ts';
import { exportRows } from './export-rows.ts';

type Condition = Expression<SqlBool>;

export interface GridSummary {
  id: string;
  label: string;
  where: Condition;
}

/** The SQL of a grid module, for one user. */
export interface GridSource<Row, Tables extends keyof Database> {
  /** The rows that the user may see, with every column selected. A left join is made only for the rows that need it. */
  rows: SelectQueryBuilder<Database, Tables, Row>;
  /** Given a LIKE pattern. */
  search: (pattern: string) => Condition;
  filters: Record<string, (values: string[]) => Condition>;
  /** The first is the default. */
  summaries: readonly GridSummary[];
  sortBy: Record<string, Expression<unknown> | Expression<unknown>[]>;
  /**
   * For each sort by a left-joined table, a column of that table that is never null. Filtering on it lets the database
   * start from that table's index.
   */
  joinedSorts?: Record<string, string>;
  /** Adds what SQL cannot work out to one page of rows. An export goes without it. */
  completePage?: (rows: Row[]) => Promise<Row[]>;
  /** Unique, so that rows that sort alike keep their order from page to page. */
  key: Expression<unknown>;
}

function known<Value>(table: Record<string, Value>, id: string, field: string): Value {
  if (!Object.hasOwn(table, id))
    throw invalidField(field, `There is no ${field} "${id}". Use one of: ${Object.keys(table).join(', ')}.`);
  return table[id] as Value;
}

/** The handlers of a module's list, count and export operations. */
export function gridHandlers<Row, Tables extends keyof Database>(
  grid: Grid<Row>,
  sourceOf: (ctx: UserContext, selection: GridSelection) => GridSource<Row, Tables>,
): Handler[] {
  type Rows = SelectQueryBuilder<Database, Tables, Row>;

  function selected(source: GridSource<Row, Tables>, { search, filters }: GridSelection): Rows {
    let rows = search ? source.rows.where(source.search(containing(search))) : source.rows;
    for (const [id, values] of Object.entries(filters)) {
      if (values.some(Boolean)) rows = rows.where(known(source.filters, id, 'filter')(values));
    }
    return rows;
  }

  /** Finds the keys first, and reads the columns of those rows alone. */
  function slice(ctx: UserContext, query: GridQuery, offset: number, limit: number): Promise<unknown[]> {
    const source = sourceOf(ctx, query);
    const summaries = Object.fromEntries(source.summaries.map(({ id, where }) => [id, where]));
    const { id, desc } = query.sort ?? grid.defaultSort;
    const asked = grid.columns.find((column) => column.id === id);
    if (asked && !offeredColumns(grid, ctx.actor).includes(asked))
      throw new AppError('FORBIDDEN', 'Your roles do not allow sorting by that column.');
    const terms = [known(source.sortBy, id, 'sort'), source.key].flat();
    const order = sql.join(terms.map((term) => sql`${term} ${desc ? sql`desc` : sql`asc`}`));
    const joined = source.joinedSorts?.[id];
    const keys = selected(source, query)
      .where(known(summaries, query.summary ?? source.summaries[0]?.id ?? '', 'summary'))
      .where(joined ? sql<boolean>`${sql.ref(joined)} is not null` : sql<boolean>`true`)
      .clearSelect()
      .select(sql`${source.key}`.as('key'))
      .orderBy(order)
      .offset(offset)
      .limit(limit);
    return source.rows
      .clearWhere()
      .where(sql<boolean>`${source.key} = any(array${keys})`)
      .orderBy(order)
      .execute();
  }

  return [
    implement(grid.list, async (ctx, query) => {
      const rows = await slice(ctx, query, query.page * GRID_PAGE_SIZE, GRID_PAGE_SIZE + 1);
      const page = rows.slice(0, GRID_PAGE_SIZE) as Row[];
      return {
        rows: (await sourceOf(ctx, query).completePage?.(page)) ?? page,
        has_more: rows.length > GRID_PAGE_SIZE,
      };
    }),

    implement(grid.count, async (ctx, selection) => {
      const source = sourceOf(ctx, selection);
      const tallies = sql.join(source.summaries.map(({ where }) => sql`count(*) filter (where ${where})`));
      const { counts } = await selected(source, selection)
        .clearSelect()
        .select(sql<number[]>`json_build_array(${tallies})`.as('counts'))
        .$castTo<{ counts: number[] }>()
        .executeTakeFirstOrThrow();
      return source.summaries.map(({ id, label }, index) => ({ id, label, count: counts[index] ?? 0 }));
    }),

    implement(grid.export, async (ctx, query) => {
      const rows = await slice(ctx, query, 0, MAX_EXPORTED_ROWS + 1);
      if (rows.length > MAX_EXPORTED_ROWS) {
        throw new AppError(
          'TOO_LARGE',
          `An export holds at most ${formatCount(MAX_EXPORTED_ROWS)} ${grid.noun}. Narrow the filters.`,
        );
      }
      return exportRows(ctx, grid.module, query.format, chosenColumns(grid, ctx.actor, query.columns), rows as Row[]);
    }),
  ];
}
