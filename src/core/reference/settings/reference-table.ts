import * as z from 'zod';
import { defineOperation, noInput, noOutput, type Operation } from '../../foundation/api/operation.ts';
import type { Option } from '../../foundation/api/schemas.ts';
import type { Capability } from '../identity/capabilities.ts';
import { type FieldValue, fieldValueSchema } from '../quote-fields/fields.ts';

// Costs, rates, lookups and the like are small tables that an admin edits row by row. Each is declared once, and its
// operations, its storage rules, its audit entries and its screen follow from the declaration.

export interface ReferenceColumn {
  label: string;
  kind: 'text' | 'whole' | 'decimal' | 'usd' | 'percent' | 'date' | 'flag' | 'choice' | 'sku' | 'address';
  schema: z.ZodType<FieldValue>;
  hint?: string;
  /** Key columns name the row, and cannot be changed. */
  isKey?: boolean;
  /** Documents print it. */
  isPrinted?: boolean;
  /** The choices, or else the labels of special values. */
  options?: readonly Option[];
}

export type ReferenceRow = Record<string, FieldValue | undefined>;

interface Declaration {
  /** "exchange rate". The operations are named after this and the plural. */
  noun: string;
  plural: string;
  read: Capability;
  write: Capability;
  /** The subject of its audit entries. */
  subject: string;
  columns: Record<string, ReferenceColumn>;
  /** Listed with each row, and changed by other means. */
  extras?: readonly string[];
  /** A table that quotes refer to has an `is_active` column instead. */
  isDeletable: boolean;
  /** Why a valid row may still be a mistake. The screen asks before it saves such a row. */
  doubt?: (row: ReferenceRow, saved: readonly ReferenceRow[]) => string | undefined;
}

type RowSchema = z.ZodType<ReferenceRow, ReferenceRow>;

export interface ReferenceTable extends Declaration {
  list: Operation<typeof noInput, z.ZodArray<RowSchema>, Capability>;
  /** Adds a row when `version` is null. Otherwise changes the row at that version. */
  save: Operation<RowSchema, typeof noOutput, Capability>;
  remove: Operation<RowSchema, typeof noOutput, Capability>;
}

export function keyNames({ columns }: Pick<Declaration, 'columns'>): string[] {
  return Object.keys(columns).filter((name) => columns[name]?.isKey);
}

export function defineReferenceTable(table: Declaration): ReferenceTable {
  const { noun, plural, columns, extras = [] } = table;
  const named = (verb: string, what: string): string => `${verb}-${what.toLowerCase().replaceAll(' ', '-')}`;
  const shapeOf = (names: string[]): Record<string, z.ZodType<FieldValue, FieldValue>> =>
    Object.fromEntries(names.map((name) => [name, columns[name]?.schema as z.ZodType<FieldValue, FieldValue>]));
  const listed = [...Object.keys(columns), ...extras, 'version'];
  const change = { gateway: 'admin', permission: table.write, output: noOutput } as const;
  return {
    ...table,
    list: defineOperation({
      gateway: 'admin',
      name: named('list', plural),
      summary: `All ${plural}`,
      permission: table.read,
      input: noInput,
      output: z.array<RowSchema>(z.object(Object.fromEntries(listed.map((name) => [name, fieldValueSchema])))),
    }),
    save: defineOperation({
      ...change,
      name: named('save', noun),
      summary: `Add one ${noun} or, with its version, change it`,
      input: z.object({ ...shapeOf(Object.keys(columns)), version: z.int32().nullable().default(null) }),
    }),
    remove: defineOperation({
      ...change,
      name: named('delete', noun),
      summary: `Delete one ${noun}`,
      input: z.object({ ...shapeOf(keyNames(table)), version: z.int32() }),
    }),
  };
}
