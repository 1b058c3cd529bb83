import { type RawBuilder, sql } from 'kysely';
import { type Filter, parse } from 'scim2-parse-filter';
import { ScimError } from './protocol.ts';

/** For each attribute, in lower case, the condition that it equals a value. */
export type Comparisons = Record<string, (value: string) => RawBuilder<boolean>>;

export function parseFilter(text: string): Filter {
  try {
    return parse(text);
  } catch {
    throw new ScimError(400, `The filter cannot be read: ${text}`, 'invalidFilter');
  }
}

function conditionOf(filter: Filter, comparisons: Comparisons, prefix = ''): RawBuilder<boolean> {
  if (filter.op === '[]') return conditionOf(filter.valFilter, comparisons, `${filter.attrPath}.`);
  if (filter.op === 'and' || filter.op === 'or') {
    const parts = filter.filters.map((part) => conditionOf(part, comparisons, prefix));
    return sql`(${sql.join(parts, filter.op === 'and' ? sql` and ` : sql` or `)})`;
  }
  if (filter.op === 'eq') {
    const compare = new Map(Object.entries(comparisons)).get((prefix + filter.attrPath).toLowerCase());
    if (compare) return compare(String(filter.compValue));
  }
  const attributes = Object.keys(comparisons).join(', ');
  throw new ScimError(
    400,
    `A filter may use "eq", "and" and "or", on these attributes: ${attributes}.`,
    'invalidFilter',
  );
}

export function filterCondition(text: string | undefined, comparisons: Comparisons): RawBuilder<boolean> {
  return text ? conditionOf(parseFilter(text), comparisons) : sql`true`;
}
