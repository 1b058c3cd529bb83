import * as z from 'zod';
import type { Capability } from '../../reference/identity/capabilities.ts';
import { defineOperation, fileSchema, type Operation } from '../api/operation.ts';
import type { Option } from '../api/schemas.ts';

export const GRID_PAGE_SIZE = 50;
export const MAX_EXPORTED_ROWS = 50_000;

/** The search and the filters, which decide the rows and so the counts. */
const selectionSchema = z.object({
  opportunity_id: z.string().max(40).optional(),
  search: z.string().trim().max(200).default(''),
  /** By filter id: the chosen values, or the two ends of a range of dates, either of which may be empty. */
  filters: z.record(z.string().max(50), z.array(z.string().max(200)).max(50)).default({}),
});
export type GridSelection = z.infer<typeof selectionSchema>;

const querySchema = selectionSchema.extend({
  /** The first that the user has, unless given. */
  summary: z.string().max(50).optional(),
  sort: z.object({ id: z.string().max(50), desc: z.boolean() }).optional(),
});
export type GridQuery = z.infer<typeof querySchema>;

const pageQuerySchema = querySchema.extend({ page: z.int().min(0).max(10_000).default(0) });
const exportQuerySchema = querySchema.extend({
  format: z.enum(['csv', 'xlsx']),
  columns: z.array(z.string().max(50)).max(50).optional(),
});
const countsSchema = z.array(z.object({ id: z.string(), label: z.string(), count: z.int() }));

export interface GridColumn<Row> {
  id: string;
  header: string;
  /** What an export holds, and what the screen shows unless it has a cell of its own. Decimals are strings. */
  value: (row: Row) => string | number | null;
  /** Text, unless given. */
  type?: 'decimal' | 'count' | 'date' | 'instant';
  sortable?: boolean;
  /** Left out until the user chooses it. */
  optional?: boolean;
  /** Users without it are not offered the column, and the server gives them no value for it. */
  needs?: Capability;
}

export interface GridFilter {
  id: string;
  label: string;
  /** A `choice` takes several of a few options, and a `select` one of many. */
  type: 'choice' | 'select' | 'dates';
  /** The screen supplies those that come from data. */
  options?: readonly Option[];
}

interface GridDeclaration<Row> {
  module: string;
  /** Plural, in lower case. */
  noun: string;
  permission: Capability;
  row: z.ZodType<Row, Row>;
  columns: readonly GridColumn<Row>[];
  filters: readonly GridFilter[];
  defaultSort: { id: string; desc: boolean };
}

export interface Grid<Row> extends GridDeclaration<Row> {
  list: Operation<
    typeof pageQuerySchema,
    z.ZodType<{ rows: Row[]; has_more: boolean }, { rows: Row[]; has_more: boolean }>,
    Capability
  >;
  count: Operation<typeof selectionSchema, typeof countsSchema, Capability>;
  export: Operation<typeof exportQuerySchema, typeof fileSchema, Capability>;
}

/** A module of the generic grid, with its operations `list-MODULE`, `count-MODULE` and `export-MODULE`. */
export function defineGrid<Row>(grid: GridDeclaration<Row>): Grid<Row> {
  const { module, noun, permission } = grid;
  return {
    ...grid,
    list: defineOperation({
      name: `list-${module}`,
      summary: `A page of ${GRID_PAGE_SIZE} ${noun}.`,
      permission,
      input: pageQuerySchema,
      output: z.object({ rows: z.array(grid.row), has_more: z.boolean() }),
    }),
    count: defineOperation({
      name: `count-${module}`,
      summary: `How many ${noun} each summary filter holds.`,
      permission,
      input: selectionSchema,
      output: countsSchema,
    }),
    export: defineOperation({
      name: `export-${module}`,
      summary: `The selected ${noun}, as CSV or XLSX.`,
      permission,
      input: exportQuerySchema,
      output: fileSchema,
    }),
  };
}

interface Reader {
  capabilities: readonly Capability[];
}

export function offeredColumns<Row>(grid: Grid<Row>, user: Reader): GridColumn<Row>[] {
  return grid.columns.filter(({ needs }) => !needs || user.capabilities.includes(needs));
}

export function chosenColumns<Row>(
  grid: Grid<Row>,
  user: Reader,
  ids: readonly string[] | undefined,
): GridColumn<Row>[] {
  return offeredColumns(grid, user).filter((column) => (ids?.length ? ids.includes(column.id) : !column.optional));
}
