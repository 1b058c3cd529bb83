import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import type { Environment } from '../../../foundation/platform/environment.ts';
import { callApi, type Connection, DATA_PATH } from './connection.ts';
import { failedWith } from './failures.ts';

const KEPT_MINUTES = 15;

export interface FieldDescription {
  name: string;
  label: string;
  type: string;
  createable: boolean;
  updateable: boolean;
  relationshipName: string | null;
  referenceTo: string[];
  picklistValues: { value: string; active: boolean }[];
}

export interface RecordTypeInfo {
  recordTypeId: string;
  name: string;
  developerName: string;
  active: boolean;
  master: boolean;
  /** To the integration user. */
  available: boolean;
  defaultRecordTypeMapping: boolean;
}

export interface ObjectDescription {
  createable: boolean;
  updateable: boolean;
  deletable: boolean;
  fields: FieldDescription[];
  recordTypeInfos: RecordTypeInfo[];
}

const caches = new WeakMap<Environment, Map<string, { until: string; description: ObjectDescription | null }>>();

export function forgetDescriptions({ ctx }: Connection): void {
  caches.delete(ctx.env);
}

/** The object as the integration user sees it, or null when the org does not have it or the user cannot read it. */
export async function describeObject(connection: Connection, object: string): Promise<ObjectDescription | null> {
  const { env, now } = connection.ctx;
  const cached = caches.get(env)?.get(object);
  if (cached && cached.until > now()) return cached.description;
  const path = `${DATA_PATH}/sobjects/${encodeURIComponent(object)}/describe`;
  const description = await callApi<ObjectDescription>(connection, 'GET', path).catch((error: unknown) => {
    if (failedWith(error, 'NOT_FOUND')) return null;
    throw error;
  });
  caches.set(env, (caches.get(env) ?? new Map()).set(object, { until: addMinutes(now(), KEPT_MINUTES), description }));
  return description;
}

/** The fields that the integration user can see: none, of an object that the org does not have. */
export async function describe(connection: Connection, object: string): Promise<FieldDescription[]> {
  return (await describeObject(connection, object))?.fields ?? [];
}

/** The field at the end of a path such as `Account.Owner.Name`, if every step of it exists. */
export async function findField(
  connection: Connection,
  object: string,
  path: string,
): Promise<FieldDescription | undefined> {
  const [step, ...rest] = path.toLowerCase().split('.');
  const fields = await describe(connection, object);
  if (rest.length === 0) return fields.find(({ name }) => name.toLowerCase() === step);
  const target = fields.find(({ relationshipName }) => relationshipName?.toLowerCase() === step)?.referenceTo[0];
  return target ? findField(connection, target, rest.join('.')) : undefined;
}

/** Runs work that relies on descriptions, and once more with fresh ones if the org has lost a field since. */
export async function withFreshDescriptions<Result>(
  connection: Connection,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!failedWith(error, 'INVALID_FIELD', 'INVALID_TYPE', 'INVALID_FIELD_FOR_INSERT_UPDATE')) throw error;
    forgetDescriptions(connection);
    return work();
  }
}
