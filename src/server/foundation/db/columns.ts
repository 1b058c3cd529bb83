import type { ColumnType } from 'kysely';

// `timestamptz` columns are ISO 8601 strings, and `date` and `numeric` columns are strings too.

/** A `jsonb`: written through `json()`, read as the value. */
export type Json<Value> = ColumnType<Value, JsonText<Value>, JsonText<Value>>;
export type DefaultedJson<Value> = ColumnType<Value, JsonText<Value> | undefined, JsonText<Value>>;
export type OptionalJson<Value> = ColumnType<Value | null, JsonText<Value> | null | undefined, JsonText<Value> | null>;

export type JsonText<Value> = string & { readonly holds: Value };

export function json<Value>(value: Value): JsonText<Value> {
  return JSON.stringify(value) as JsonText<Value>;
}

/** A LIKE pattern that finds the text anywhere, with its own `%` and `_` taken literally. */
export function containing(text: string): string {
  // A search reads their full-width forms as the plain ones.
  const escaped = text.replace(/./gsu, (sign) => (/[\\%_]/.test(sign.normalize('NFKC')) ? `\\${sign}` : sign));
  return `%${escaped}%`;
}

/** Keeps a multi-row insert of up to 30 columns under the limit on bound parameters. */
export const ROWS_PER_INSERT = 1000;
