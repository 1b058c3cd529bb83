import { toLongId } from '../../../src/core/features/crm/record-id.ts';
import { addDays, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { findObject, findRow, type Org, resolvePath, type Row, rowsOf, valueAlong } from '../org/org.ts';
import { type FieldDefinition, type ObjectName, relationshipOf } from '../org/schema.ts';
import type { Filter, Literal, Statement } from './parse-soql.ts';
import { Refusal } from './refusal.ts';

const WILDCARDS: Record<string, string> = { '%': '.*', _: '.' };

function fieldsAlong(org: Org, object: ObjectName, path: string): FieldDefinition[] {
  const fields = resolvePath(org, object, path);
  if (!fields) throw new Refusal('INVALID_FIELD', `No such column '${path}' on entity '${object}'.`);
  return fields;
}

/** Text compares without regard to case. */
function compare(left: unknown, right: unknown): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  const [a = '', b = ''] = [left, right].map((value) => JSON.stringify(value).toLowerCase());
  return a === b ? 0 : a < b ? -1 : 1;
}

function matches(value: unknown, operator: string, literal: Literal, now: string): boolean {
  if (typeof literal === 'object' && literal) return compare(value, addDays(dateIn(now), -literal.lastDays)) >= 0;
  const order = compare(value, literal);
  if (operator === '=' || operator === '!=') return (order === 0) === (operator === '=');
  if (value === null) return false;
  if (operator !== 'like') return order === 0 ? operator.endsWith('=') : operator.startsWith(order < 0 ? '<' : '>');
  const pattern = String(literal).replace(/\\[%_]|\W|_/g, (sign) => WILDCARDS[sign] ?? `\\${sign.at(-1)}`);
  return typeof value === 'string' && new RegExp(`^${pattern}$`, 'is').test(value);
}

function testOf(org: Org, object: ObjectName, filter: Filter, now: string): (row: Row) => boolean {
  if ('join' in filter) {
    const tests = filter.filters.map((inner) => testOf(org, object, inner, now));
    return (row) => (filter.join === 'and' ? tests.every((test) => test(row)) : tests.some((test) => test(row)));
  }
  const fields = fieldsAlong(org, object, filter.path);
  const { operator, values } = filter;
  if (!Array.isArray(values)) {
    const ids = new Set(runQuery(org, values, now).map((record) => Object.values(record)[1]));
    return (row) => ids.has(valueAlong(org, row, fields));
  }
  const isId = ['id', 'reference'].includes(fields.at(-1)?.type ?? '');
  const literals = values.map((literal) => {
    if (!isId || literal === null) return literal;
    const id = toLongId(literal);
    if (!id) throw new Refusal('INVALID_QUERY_FILTER_OPERATOR', `invalid ID field: ${JSON.stringify(literal)}`);
    return id;
  });
  return (row) => literals.some((literal) => matches(valueAlong(org, row, fields), operator, literal, now));
}

/** A row as the API sends it: a lookup that was followed is a nested record, or null. */
export function toRecord(org: Org, object: ObjectName, row: Row, paths: FieldDefinition[][]): Record<string, unknown> {
  const record: Record<string, unknown> = {
    attributes: { type: object, url: `/services/data/v62.0/sobjects/${object}/${row.Id}` },
  };
  for (const [field, ...rest] of paths) {
    if (!field) continue;
    const relationship = relationshipOf(field);
    if (rest.length === 0 || !relationship) record[field.name] = valueAlong(org, row, [field]);
    else if (!(relationship in record)) {
      const target = field.target as ObjectName;
      const related = findRow(org, target, row[field.name]);
      const onward = paths
        .filter((path) => path[0]?.name === field.name && path.length > 1)
        .map((path) => path.slice(1));
      record[relationship] = related ? toRecord(org, target, related, onward) : null;
    }
  }
  return record;
}

export function runQuery(org: Org, statement: Statement, now: string): Record<string, unknown>[] {
  const object = findObject(org, statement.object);
  if (!object) throw new Refusal('INVALID_TYPE', `sObject type '${statement.object}' is not supported.`);
  const { filter, order, limit } = statement;
  if (new Set(statement.paths.map((path) => path.toLowerCase())).size < statement.paths.length) {
    throw new Refusal('INVALID_FIELD', 'duplicate field selected');
  }
  const paths = statement.paths.map((path) => fieldsAlong(org, object, path));
  const rows = rowsOf(org, object).filter(filter ? testOf(org, object, filter, now) : Boolean);
  if (order) {
    const key = fieldsAlong(org, object, order.path);
    rows.sort((a, b) => compare(valueAlong(org, a, key), valueAlong(org, b, key)) * (order.isDescending ? -1 : 1));
  }
  return rows.slice(0, limit).map((row) => toRecord(org, object, row, paths));
}
