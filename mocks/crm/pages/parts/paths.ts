import type { ObjectName } from '../../org/schema.ts';

export const CONTEXT_PATH = '/developer/context';
export const CONTEXT_SCRIPT_PATH = '/developer/context.js';
/** Stands in an address for the id of a record that is yet to be created. */
export const NEW = 'new';

export const editPath = (object: ObjectName, id: string): string => `/developer/${object.toLowerCase()}/${id}`;
export const inspectPath = (opportunityId: string): string => `${editPath('Opportunity', opportunityId)}/launch`;

export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
