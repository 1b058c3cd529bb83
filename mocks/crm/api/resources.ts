import { DAILY_API_LIMIT, type Session } from '../org/crm.ts';
import { fieldsOf, findObject, findRow, resolvePath, type Row, rowsOf } from '../org/org.ts';
import { hasRight, visibleOrg } from '../org/rights.ts';
import type { ObjectName } from '../org/schema.ts';
import { deleteCollection, saveCollection } from './collections.ts';
import { type ApiRequest, runComposite } from './composite.ts';
import { describe, describeOrganization, stageValues } from './describe.ts';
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

/** A locator names a stored query and where its next page starts. */
function queryPage(session: Session, statement: string, start: number): ApiAnswer {
  const { crm } = session;
  const records = runQuery(visibleOrg(session), parseSoql(statement), crm.now());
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
  const [field] = resolvePath(visibleOrg(session), object, name) ?? [];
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
  const org = visibleOrg(session);
  const { method } = request;
  const body = (request.body ?? {}) as object;
  const object = findObject(org, name);
  if (!object) throw notFound();
  if (method === 'POST' && !key) return saved(saveRow(session, object, body), true);
  if (method === 'GET' && key === 'describe') return ok(describe(session, object));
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
    case 'ui-api':
      return ok(stageValues(session, rest.join('/')));
    case 'connect':
      if (rest.join('/') !== 'organization') throw notFound();
      return ok(describeOrganization(crm));
    case 'limits':
      if (!hasRight(session, 'ViewSetup')) {
        throw new Refusal('API_DISABLED_FOR_ORG', 'limits resource is not enabled', { status: 403 });
      }
      return ok({ DailyApiRequests: { Max: DAILY_API_LIMIT, Remaining: DAILY_API_LIMIT - crm.apiCalls } });
    case 'composite':
      if (rest.length === 0) return runComposite(crm.org, request.body, (inner) => handleResource(session, inner));
      if (request.method === 'DELETE') return deleteCollection(session, searchParams);
      return saveCollection(session, request.body, request.method === 'PATCH');
    default:
      throw notFound();
  }
}
