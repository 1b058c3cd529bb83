// An opportunity as a query would give it, with its accounts inside it and no ids, so that it means the same in any mock.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { attempt, Refusal } from '../api/refusal.ts';
import type { Session } from '../org/crm.ts';
import { fieldsOf, findRow, type Org, type Row, rowsOf } from '../org/org.ts';
import { type FieldDefinition, type ObjectName, relationshipOf } from '../org/schema.ts';
import { ADDRESS_PARTS, contextFieldsOf, saveRecord, type Values } from './records.ts';

const addressSchema = z.object(Object.fromEntries(ADDRESS_PARTS.map((part) => [part, z.string().nullish()])));
const recordSchema = z.record(z.string(), z.unknown());

const fault = (path: string, message: string): Refusal => new Refusal('BAD_CONTEXT', message, { fields: [path] });
const keyOf = (field: FieldDefinition): string => relationshipOf(field) ?? field.name;
const withoutBlanks = (entries: [string, unknown][]): Values =>
  Object.fromEntries(entries.filter(([, value]) => value != null && value !== '' && value !== false));

export function toPortable(org: Org, object: ObjectName, row: Row): Values {
  function valueOf({ name, type, target }: FieldDefinition): unknown {
    if (type === 'address') return row[name] && withoutBlanks(Object.entries(row[name]));
    if (!target) return row[name];
    const related = findRow(org, target as ObjectName, row[name]);
    return related && (target === 'Account' ? toPortable(org, target, related) : { Name: related.Name });
  }
  return withoutBlanks(contextFieldsOf(org, object).map((field) => [keyOf(field), valueOf(field)]));
}

function recordAt(path: string, given: unknown): Values {
  const { data } = recordSchema.safeParse(given);
  if (!data) throw fault(path, 'This must be an object, such as {"Name": "Example"}.');
  return data;
}

/** An account is given whole or by its name alone. Any other record must exist, and is found by its name. */
function loadRelated(session: Session, object: ObjectName, given: Values, path: string): Row {
  const named = rowsOf(session.crm.org, object).find(({ Name }) => Name === given.Name);
  if (object === 'Account' && (!named || Object.keys(given).length > 1)) {
    return loadPortable(session, object, given, path);
  }
  if (!named) throw fault(path, `The org has no ${object} whose Name is ${JSON.stringify(given.Name ?? '')}.`);
  return named;
}

function storedValue(session: Session, { type, target }: FieldDefinition, given: unknown, path: string): unknown {
  if (given === null) return null;
  if (target) return loadRelated(session, target as ObjectName, recordAt(path, given), path).Id;
  if (type !== 'address') return given;
  const { data } = addressSchema.safeParse(given);
  if (!data) throw fault(path, `An address is an object whose ${ADDRESS_PARTS.join(', ')} are text.`);
  return data;
}

/** Gives the record that has exactly these values, and creates it if there is none. It never changes a record. */
export function loadPortable(session: Session, object: ObjectName, given: unknown, path: string): Row {
  const { org } = session.crm;
  const values: Values = { OwnerId: session.userId };
  for (const [key, value] of Object.entries(recordAt(path, given))) {
    const field = contextFieldsOf(org, object).find((candidate) => keyOf(candidate) === key);
    if (field) values[field.name] = storedValue(session, field, value, `${path}.${key}`);
    else if (key !== 'attributes' && !fieldsOf(org, object).some((other) => [other.name, keyOf(other)].includes(key))) {
      throw fault(`${path}.${key}`, `This org’s ${object} has no such field.`);
    }
  }
  if (object === 'Opportunity' && !values.AccountId) {
    throw fault(`${path}.Account`, 'Headroom quotes only opportunities that have an account. Give at least its Name.');
  }
  const created = attempt(() => saveRecord(session, object, values));
  if (created instanceof Refusal) {
    throw fault(created.fields.map((name) => `${path}.${name}`).join(', ') || path, created.message);
  }
  // The comparison comes after the save, which fills in the org's defaults.
  const wanted = toPortable(org, object, created);
  const twin = rowsOf(org, object).find(
    (row) => row !== created && row.Name === created.Name && isDeepStrictEqual(toPortable(org, object, row), wanted),
  );
  if (twin) delete org.tables[object][created.Id];
  return twin ?? created;
}
