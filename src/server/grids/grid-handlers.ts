import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { AppError, invalidField } from '../../core/api/errors.ts';
import {
  chosenColumns,
  GRID_PAGE_SIZE,
  type Grid,
  type GridQuery,
  type GridSelection,
  MOST_EXPORTED_ROWS,
} from '../../core/grids/grid.ts';
import { formatCount } from '../../core/text/words.ts';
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
  /** The rows that the user may see, with every column selected. */
  rows: SelectQueryBuilder<Database, Tables, Row>;
  /** Given a LIKE pattern. */
  search: (pattern: string) => Condition;
  filters: Record<string, (values: string[]) => Condition>;
  /** The first is the default. */
  summaries: readonly GridSummary[];
  sortBy: Record<string, Expression<unknown>>;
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

  function ordered(ctx: UserContext, query: GridQuery): Rows {
    const source = sourceOf(ctx, query);
    const summaries = Object.fromEntries(source.summaries.map(({ id, where }) => [id, where]));
    const { id, desc } = query.sort ?? grid.defaultSort;
    const direction = desc ? 'desc' : 'asc';
    return selected(source, query)
      .where(known(summaries, query.summary ?? source.summaries[0]?.id ?? '', 'summary'))
      .orderBy(known(source.sortBy, id, 'sort'), direction)
      .orderBy(source.key, direction);
  }

  return [
    implement(grid.list, async (ctx, query) => {
      const rows = await ordered(ctx, query)
        .offset(query.page * GRID_PAGE_SIZE)
        .limit(GRID_PAGE_SIZE + 1)
        .execute();
      return { rows: rows.slice(0, GRID_PAGE_SIZE) as Row[], has_more: rows.length > GRID_PAGE_SIZE };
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
      const rows = await ordered(ctx, query)
        .limit(MOST_EXPORTED_ROWS + 1)
        .execute();
      if (rows.length > MOST_EXPORTED_ROWS) {
        throw new AppError(
          'TOO_LARGE',
          `An export holds at most ${formatCount(MOST_EXPORTED_ROWS)} ${grid.noun}. Narrow the filters.`,
        );
      }
      return exportRows(ctx, grid.module, query.format, chosenColumns(grid, query.columns), rows as Row[]);
    }),
  ];
}
