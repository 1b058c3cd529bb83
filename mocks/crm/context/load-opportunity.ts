import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { attempt, Refusal } from '../api/refusal.ts';
import type { Session } from '../org/crm.ts';
import { fieldsOf, type Org, type Row, rowsOf } from '../org/org.ts';
import type { FieldDefinition, ObjectName } from '../org/schema.ts';
import { GIVEN_WHOLE, keyOf, toPortable } from './portable-opportunity.ts';
import { ADDRESS_PARTS, contextFieldsOf, saveRecord, type Values } from './records.ts';
import { addEntry, type RelatedList, relatedListsOf, removeEntries } from './related-lists.ts';

interface Loading extends Session {
  /** The context's own accounts. A name alone means one of these before any other account of that name. */
  accounts: Row[];
}

const addressSchema = z.object(Object.fromEntries(ADDRESS_PARTS.map((part) => [part, z.string().nullish()])));
const recordSchema = z.record(z.string(), z.unknown());
/** A subquery wraps its list in an object. */
const listSchema = z.union([
  z.array(z.unknown()),
  z.object({ records: z.array(z.unknown()) }).transform(({ records }) => records),
]);

const fault = (path: string, message: string): Refusal => new Refusal('BAD_CONTEXT', message, { fields: [path] });

function recordAt(path: string, given: unknown): Values {
  const { data } = recordSchema.safeParse(given);
  if (!data) throw fault(path, 'This must be an object, such as {"Name": "Example"}.');
  return data;
}

function savedAt(path: string, save: () => Row): Row {
  const saved = attempt(save);
  if (!(saved instanceof Refusal)) return saved;
  throw fault(saved.fields.map((name) => `${path}.${name}`).join(', ') || path, saved.message);
}

/** An earlier record with exactly the same values. The comparison comes after the save, which fills in the org's defaults. */
function twinOf(org: Org, object: ObjectName, created: Row): Row | undefined {
  const wanted = toPortable(org, object, created);
  return rowsOf(org, object)
    .filter(({ Id, Name, AccountId }) => Id !== created.Id && Name === created.Name && AccountId === created.AccountId)
    .find((row) => isDeepStrictEqual(toPortable(org, object, row), wanted));
}

function loadRelated(loading: Loading, object: ObjectName, given: Values, path: string): Row {
  const { org } = loading.crm;
  const candidates = [...(object === 'Account' ? loading.accounts : []), ...rowsOf(org, object)];
  const named = candidates.find(({ Name }) => Name === given.Name);
  const mayCreate = GIVEN_WHOLE.includes(object);
  const isNameAlone = Object.keys(given).every((key) => ['Name', 'Id', 'attributes'].includes(key));
  if (named && (isNameAlone || !mayCreate)) return named;
  if (!mayCreate) throw fault(path, `The org has no ${object} whose Name is ${JSON.stringify(given.Name ?? '')}.`);

  const values = valuesOf(loading, object, given, path);
  const created = savedAt(path, () => saveRecord(loading, object, values));
  const twin = twinOf(org, object, created);
  if (twin) delete org.tables[object][created.Id];
  if (object === 'Account') loading.accounts.push(twin ?? created);
  return twin ?? created;
}

function storedValue(loading: Loading, { type, target }: FieldDefinition, given: unknown, path: string): unknown {
  if (given === null) return null;
  if (target) return loadRelated(loading, target as ObjectName, recordAt(path, given), path).Id;
  if (type !== 'address') return given;
  const { data } = addressSchema.safeParse(given);
  if (!data) throw fault(path, `An address is an object whose ${ADDRESS_PARTS.join(', ')} are text.`);
  return data;
}

/** Reads the fields in the schema's order, in which an opportunity's accounts come before its contacts. */
function valuesOf(loading: Loading, object: ObjectName, given: Values, path: string): Values {
  const { org } = loading.crm;
  const known = ['attributes', ...fieldsOf(org, object).flatMap((field) => [field.name, keyOf(field)])];
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown) throw fault(`${path}.${unknown}`, `This org’s ${object} has no such field.`);
  const values: Values = known.includes('OwnerId') ? { OwnerId: loading.userId } : {};
  for (const field of contextFieldsOf(org, object)) {
    const key = keyOf(field);
    if (key in given) values[field.name] = storedValue(loading, field, given[key], `${path}.${key}`);
  }
  return values;
}

function loadList(loading: Loading, list: RelatedList, opportunity: Row, given: unknown): void {
  const listPath = `opportunity.${list.name}`;
  const { data: entries } = listSchema.safeParse(given ?? []);
  if (!entries) throw fault(listPath, 'This must be a list of records.');
  for (const [index, entry] of entries.entries()) {
    const path = `${listPath}[${index}]`;
    const values = valuesOf(loading, list.object, recordAt(path, entry), path);
    if (!values[list.member]) throw fault(`${path}.${list.member.replace(/Id$/, '')}`, 'Give at least its Name.');
    savedAt(path, () => addEntry(loading, list, opportunity, values));
  }
}

/** Gives the opportunity that has exactly these values, and creates it if there is none. It never changes a record. */
export function loadOpportunity(session: Session, given: Values): Row {
  const { org } = session.crm;
  const loading = { ...session, accounts: [] };
  const lists = relatedListsOf(org);
  const own = Object.entries(given).filter(([key]) => !lists.some(({ name }) => name === key));
  const values = valuesOf(loading, 'Opportunity', Object.fromEntries(own), 'opportunity');
  if (!values.AccountId) {
    throw fault(
      'opportunity.Account',
      'Headroom quotes only opportunities that have an account. Give at least its Name.',
    );
  }
  const created = savedAt('opportunity', () => saveRecord(session, 'Opportunity', values));
  for (const list of lists) loadList(loading, list, created, given[list.name]);

  const twin = twinOf(org, 'Opportunity', created);
  if (!twin) return created;
  for (const list of lists) removeEntries(org, list, created);
  delete org.tables.Opportunity[created.Id];
  return twin;
}
