import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import { callApi, type Connection, DATA_PATH } from './connection.ts';
import { failureOf, type RawError, SalesforceError } from './failures.ts';

const RECORDS_PER_COLLECTION = 200;
export const COLLECTIONS_PER_COMPOSITE = 5;

/** The error codes that Salesforce gives to subrequests that were rolled back because another one failed. */
const ROLLED_BACK_CODES = ['PROCESSING_HALTED', 'ALL_OR_NONE_OPERATION_ROLLED_BACK'];

export interface Subrequest {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  url: string;
  body?: object;
  httpHeaders?: Record<string, string>;
}

type Result = RawError & { id?: string; errors?: RawError[] };

/** A collection answers HTTP 200 even when its records fail, so every result is read. */
function refuseIfAnyFailed(results: Result[]): void {
  const errors = results.flatMap((result) => result.errors ?? (result.errorCode ? [result] : []));
  const cause = errors.find(({ errorCode, statusCode }) => !ROLLED_BACK_CODES.includes(errorCode ?? statusCode ?? ''));
  if (errors.length > 0) throw failureOf([cause ?? errors[0]], 400);
}

function collections(method: 'POST' | 'PATCH', object: string, records: object[]): Subrequest[] {
  const typed = records.map((record) => ({ attributes: { type: object }, ...record }));
  return batchesOf(typed, RECORDS_PER_COLLECTION).map((batch) => ({
    method,
    url: `${DATA_PATH}/composite/sobjects`,
    body: { allOrNone: true, records: batch },
  }));
}

export function insertions(object: string, records: object[]): Subrequest[] {
  return collections('POST', object, records);
}

export function updates(object: string, records: { Id: string }[]): Subrequest[] {
  return collections('PATCH', object, records);
}

export function deletions(ids: string[]): Subrequest[] {
  return batchesOf(ids, RECORDS_PER_COLLECTION).map((batch) => ({
    method: 'DELETE',
    url: `${DATA_PATH}/composite/sobjects?allOrNone=true&ids=${batch.join(',')}`,
  }));
}

/** Gives the new records' ids, in their order. */
export async function insertRecords(connection: Connection, object: string, records: object[]): Promise<string[]> {
  const ids: string[] = [];
  for (const { method, url, body } of insertions(object, records)) {
    const results = await callApi<Result[]>(connection, method, url, body);
    refuseIfAnyFailed(results);
    ids.push(...results.map(({ id }) => id ?? ''));
  }
  return ids;
}

/** All of them take effect, or none. Gives the body of each answer. */
export async function atomically(connection: Connection, subrequests: Subrequest[]): Promise<unknown[]> {
  const compositeRequest = subrequests.map((subrequest, index) => ({ ...subrequest, referenceId: `step${index}` }));
  const { compositeResponse } = await callApi<{ compositeResponse: { httpStatusCode: number; body: unknown }[] }>(
    connection,
    'POST',
    `${DATA_PATH}/composite`,
    { allOrNone: true, compositeRequest },
  );
  refuseIfAnyFailed(compositeResponse.flatMap(({ body }) => (Array.isArray(body) ? (body as Result[]) : [])));
  const unexplained = compositeResponse.find(({ httpStatusCode }) => httpStatusCode >= 300);
  if (unexplained) throw failureOf([], unexplained.httpStatusCode);
  return compositeResponse.map(({ body }) => body);
}

/** A reference, for use in a later subrequest, to the id of the record that an earlier one creates. */
export function idFromStep(index: number): string {
  return `@{step${index}.id}`;
}

const NO_SUCH_FIELD = 'Headroom_Rolls_This_Back';

/**
 * Has Salesforce run the subrequests and then roll them back. Its API has no dry run, so a subrequest that always fails
 * is added at the end. Any other refusal is thrown.
 */
export async function rehearse(
  connection: Connection,
  opportunityId: string,
  subrequests: Subrequest[],
): Promise<void> {
  const url = `${DATA_PATH}/sobjects/Opportunity/${opportunityId}`;
  try {
    await atomically(connection, [...subrequests, { method: 'PATCH', url, body: { [NO_SUCH_FIELD]: true } }]);
  } catch (error) {
    if (!(error instanceof SalesforceError && error.message.includes(NO_SUCH_FIELD))) throw error;
  }
}
