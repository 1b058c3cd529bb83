import { randomUUID } from 'node:crypto';

export interface Schema {
  $ref?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string;
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
}

const DEEPEST = 6;
const AWKWARD_TEXT = `O'Brien "%_\\ =1+1 <b>\u0001\r\n日本`;
const PATTERNED = ['999999999999999.9999', '100', '006000000009999AAA', 'a0', '0'];

function textFor(name: string, { format, pattern, maxLength = 40 }: Schema, isHigh: boolean) {
  if (format === 'uuid') return randomUUID();
  if (format === 'date-time') return isHigh ? '9999-12-31T23:59:59Z' : '0000-01-01T00:00:00Z';
  if (/date$|_on$|from$|^to$/.test(name)) return isHigh ? '2999-12-31' : '1900-01-01';
  if (name.endsWith('email')) return 'nobody@example.com';
  if (/^currency/.test(name)) return 'JPY';
  if (pattern) return (isHigh ? PATTERNED : PATTERNED.toReversed()).find((text) => new RegExp(pattern).test(text));
  return AWKWARD_TEXT.repeat(isHigh ? 200 : 1).slice(0, maxLength);
}

/** A value with every number, date and text at the top of what its OpenAPI schema allows, or at the bottom. */
export function extremeValue(document: object, schema: Schema, isHigh: boolean, name = '', depth = 0): unknown {
  const inner = (part: Schema, key = name) => extremeValue(document, part, isHigh, key, depth + 1);
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) {
    const steps = schema.$ref.split('/').slice(1);
    return inner(steps.reduce((part: Schema, step) => part[step as 'items']!, document));
  }
  if (choices) return inner(choices.at(isHigh ? 0 : -1)!);
  if (schema.enum) return schema.enum.at(isHigh ? -1 : 0);
  if (schema.type === 'integer' || schema.type === 'number') return (isHigh ? schema.maximum : schema.minimum) ?? 1e30;
  if (schema.type === 'boolean') return isHigh;
  if (schema.type === 'array') return depth > DEEPEST ? [] : Array(isHigh ? 2 : 1).fill(inner(schema.items ?? {}));
  if (schema.type === 'string') return schema.const ?? textFor(name, schema, isHigh);
  if (schema.type !== 'object') return null;
  const wanted = Object.entries(schema.properties ?? {}).filter(([key]) => isHigh || schema.required?.includes(key));
  return Object.fromEntries(wanted.map(([key, part]) => [key, inner(part, key)]));
}
