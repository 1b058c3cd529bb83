import { DAILY_API_LIMIT, type Session } from '../org/crm.ts';
import { fieldsOf, findObject, findRow, type Org, resolvePath, type Row, rowsOf } from '../org/org.ts';
import { labelOf, type ObjectName, relationshipOf, SCHEMA } from '../org/schema.ts';
import { deleteCollection, saveCollection } from './collections.ts';
import { type ApiRequest, runComposite } from './composite.ts';
import { parseSoql } from './parse-soql.ts';
import { type ApiAnswer, notFound, Refusal } from './refusal.ts';
import { runQuery, toRecord } from './run-query.ts';
import { deleteRow, saveRow } from './write.ts';

const PAGE_SIZE = 2000;

const ok = (body: unknown): ApiAnswer => ({ status: 200, body });
const saved = ({ Id }: Row, created: boolean): ApiAnswer => ({
  status: created ? 201 : 200,
  body: { id: Id, success: true, errors: [], created },
});

function describe(org: Org, object: ObjectName): object {
  const fields = fieldsOf(org, object).map((field) => ({
    name: field.name,
    label: labelOf(field),
    type: field.type,
    length: field.length ?? 0,
    custom: field.name.endsWith('__c'),
    nillable: !field.required,
    createable: field.writable !== 'never',
    updateable: !field.writable,
    externalId: field.externalId ?? false,
    relationshipName: relationshipOf(field),
    referenceTo: field.target ? [field.target] : [],
    picklistValues: (field.options ?? []).map((value) => ({ value, label: value, active: true })),
  }));
  return { name: object, label: labelOf({ name: object }), keyPrefix: SCHEMA[object].prefix, fields };
}

/** A locator names a stored query and where its next page starts. */
function queryPage({ crm }: Session, statement: string, start: number): ApiAnswer {
  const records = runQuery(crm.org, parseSoql(statement), crm.now());
  const end = start + PAGE_SIZE;
  const done = end >= records.length;
  const nextRecordsUrl = done ? undefined : `/services/data/v62.0/query/01g${crm.cursors.push(statement) - 1}-${end}`;
  return ok({ totalSize: records.length, done, nextRecordsUrl, records: records.slice(start, end) });
}

function query(session: Session, locator: string | undefined, parameters: URLSearchParams): ApiAnswer {
  if (!locator) return queryPage(session, parameters.get('q') ?? '', 0);
  const [, cursor, start] = /^01g(\d+)-(\d+)$/.exec(locator) ?? [];
  const statement = session.crm.cursors[Number(cursor)];
  if (!statement) throw new Refusal('INVALID_QUERY_LOCATOR', 'invalid query locator');
  return queryPage(session, statement, Number(start));
}

function upsert(session: Session, object: ObjectName, name: string, value: string, body: object): ApiAnswer {
  const [field] = resolvePath(session.crm.org, object, name) ?? [];
  if (!field?.externalId) throw notFound();
  const before = rowsOf(session.crm.org, object).find((row) => row[field.name] === value);
  return saved(saveRow(session, object, { ...body, [field.name]: value }, before), !before);
}

function checkUnmodified(row: Row, { httpHeaders = {} }: ApiRequest): void {
  const since = Object.entries(httpHeaders).find(([name]) => name.toLowerCase() === 'if-unmodified-since')?.[1];
  // The header has whole seconds.
  if (typeof since === 'string' && Date.parse(String(row.LastModifiedDate)) >= Date.parse(since) + 1000) {
    throw new Refusal('PRECONDITION_FAILED', 'The record has been modified since.', { status: 412 });
  }
}

function sobject(session: Session, request: ApiRequest, [name = '', key, value]: string[]): ApiAnswer {
  const { org } = session.crm;
  const { method } = request;
  const body = (request.body ?? {}) as object;
  const object = findObject(org, name);
  if (!object) throw notFound();
  if (method === 'POST' && !key) return saved(saveRow(session, object, body), true);
  if (method === 'GET' && key === 'describe') return ok(describe(org, object));
  if (method === 'PATCH' && key && value) return upsert(session, object, key, value, body);
  const row = findRow(org, object, key);
  if (!row) throw notFound();
  checkUnmodified(row, request);
  if (method === 'GET')
    return ok(
      toRecord(
        org,
        object,
        row,
        fieldsOf(org, object).map((field) => [field]),
      ),
    );
  if (method === 'DELETE') deleteRow(session, object, row);
  else saveRow(session, object, body, row);
  return { status: 204 };
}

/** Answers a call, or one subrequest of a composite call, under `/services/data/vNN.N`. */
export function handleResource(session: Session, request: ApiRequest): ApiAnswer {
  const { crm } = session;
  const { pathname, searchParams } = new URL(request.url, 'http://crm.invalid');
  const [resource, ...rest] = pathname.split('/').slice(4).filter(Boolean).map(decodeURIComponent);
  switch (resource) {
    case 'query':
      return query(session, rest[0], searchParams);
    case 'sobjects':
      return sobject(session, request, rest);
    case 'limits':
      return ok({ DailyApiRequests: { Max: DAILY_API_LIMIT, Remaining: DAILY_API_LIMIT - crm.apiCalls } });
    case 'composite':
      if (rest.length === 0) return runComposite(crm.org, request.body, (inner) => handleResource(session, inner));
      if (request.method === 'DELETE') return deleteCollection(session, searchParams);
      return saveCollection(session, request.body, request.method === 'PATCH');
    default:
      throw notFound();
  }
}
