import { toLongId } from '../../../src/core/features/crm/record-id.ts';
import type { FieldDefinition, FieldGroup } from './fields.ts';
import { OBJECT_NAMES, type ObjectName, relationshipOf, SCHEMA } from './schema.ts';

export interface Row {
  Id: string;
  [field: string]: unknown;
}

/** All that the mock stores. Rows are replaced and never changed, so a copy of the tables is a snapshot. */
export interface Org {
  tables: Record<ObjectName, Record<string, Row>>;
  lastSerial: number;
  /** Such as `Opportunity.Region__c`, or a whole object: what this org does not have. */
  removed: string[];
  isMultiCurrency: boolean;
  /** The corporate currency, or the only one. */
  currency: string;
  fieldGroups: FieldGroup[];
  /** The values of picklists, such as `Opportunity.Type`, where they are not the schema's. */
  picklists: Record<string, string[]>;
  /** Rights that the org's admin has given the integration user beside the package's, and taken from it. */
  granted: string[];
  revoked: string[];
}

export function recordId(object: ObjectName, serial: number): string {
  return toLongId(SCHEMA[object].prefix + String(serial).padStart(12, '0')) ?? '';
}

export const INTEGRATION_USER_ID = recordId('User', 900);

/** Records made through the API are numbered from here on, clear of any that a seed names. */
const LAST_SEEDED_SERIAL = 9_000_000;

export type OrgSettings = Omit<Org, 'tables' | 'lastSerial'>;

export function createOrg(rows: Partial<Record<ObjectName, Row[]>>, settings: OrgSettings): Org {
  const tables = OBJECT_NAMES.map((name) => [name, Object.fromEntries((rows[name] ?? []).map((row) => [row.Id, row]))]);
  return {
    tables: Object.fromEntries(tables) as Org['tables'],
    lastSerial: LAST_SEEDED_SERIAL,
    ...structuredClone(settings),
  };
}

export function rowsOf(org: Org, object: ObjectName): Row[] {
  return Object.values(org.tables[object]);
}

export function findRow(org: Org, object: ObjectName, id: unknown): Row | undefined {
  return org.tables[object][toLongId(id) ?? ''];
}

export function findObject(org: Org, name: string): ObjectName | undefined {
  return OBJECT_NAMES.find((object) => object.toLowerCase() === name.toLowerCase() && !org.removed.includes(object));
}

/** The field as this org has it, if it does. */
function asInOrg(org: Org, object: ObjectName, field: FieldDefinition): FieldDefinition | undefined {
  const { name, group, target } = field;
  if (group && !org.fieldGroups.includes(group)) return undefined;
  if (name === 'CurrencyIsoCode' && !org.isMultiCurrency) return undefined;
  if (org.removed.includes(`${object}.${name}`) || (target && org.removed.includes(target))) return undefined;
  const options = org.picklists[`${object}.${name}`];
  return options ? { ...field, options } : field;
}

export function fieldsOf(org: Org, object: ObjectName): FieldDefinition[] {
  return SCHEMA[object].fields.flatMap((field) => asInOrg(org, object, field) ?? []);
}

/** The stages of a record type's sales process, or all the org's for an opportunity that has no record type. */
export function stagesOf(org: Org, recordTypeId: unknown): string[] {
  const own = findRow(org, 'RecordType', recordTypeId)?.stages as string[] | undefined;
  return own ?? resolvePath(org, 'Opportunity', 'StageName')?.[0]?.options ?? [];
}

/** The fields along a path such as `Account.Owner.Name`, or nothing when a step does not exist. */
export function resolvePath(org: Org, object: ObjectName, path: string): FieldDefinition[] | undefined {
  const [step, ...rest] = path.toLowerCase().split('.');
  const nameOf = rest.length === 0 ? (field: FieldDefinition): string => field.name : relationshipOf;
  const named = SCHEMA[object].fields.find((candidate) => nameOf(candidate)?.toLowerCase() === step);
  const field = named && asInOrg(org, object, named);
  if (!field || rest.length === 0) return field && [field];
  const onward = resolvePath(org, field.target as ObjectName, rest.join('.'));
  return onward && [field, ...onward];
}

export function valueAlong(org: Org, row: Row | undefined, [field, ...rest]: FieldDefinition[]): unknown {
  if (!row || !field) return null;
  if (rest.length === 0) return row[field.name] ?? (field.type === 'boolean' ? false : null);
  return valueAlong(org, findRow(org, field.target as ObjectName, row[field.name]), rest);
}

/** Undefined when the org has no such field. */
export function readPath(org: Org, object: ObjectName, row: Row, path: string): unknown {
  const fields = resolvePath(org, object, path);
  return fields && valueAlong(org, row, fields);
}

/** `rep@example.com.demo` is `rep`. */
export const loginOf = (user: Row): string => String(user.Username).split('@')[0] ?? '';
