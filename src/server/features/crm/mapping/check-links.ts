import { type FieldLink, problemOf } from '../../../../core/features/crm/field-links.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';

export type CheckedLink = FieldLink & { path: string; problem: string | null };

/** Those of the links that are mapped, each held against the org's own description of its field. */
export async function checkLinks(connection: Connection, links: readonly FieldLink[]): Promise<CheckedLink[]> {
  const checked: CheckedLink[] = [];
  for (const link of links) {
    const { path } = link;
    if (path)
      checked.push({ ...link, path, problem: problemOf(link, await findField(connection, 'Opportunity', path)) });
  }
  return checked;
}
