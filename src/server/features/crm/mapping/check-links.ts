import { type FieldLink, problemOf } from '../../../../core/features/crm/field-links.ts';
import { partnerPathOf } from '../../../../core/features/crm/standard-partners.ts';
import type { Connection } from '../salesforce/connection.ts';
import { type FieldDescription, findField } from '../salesforce/describe.ts';

export type CheckedLink = FieldLink & { path: string; problem: string | null };

function fieldOf(
  connection: Connection,
  { direction }: FieldLink,
  path: string,
): Promise<FieldDescription | undefined> {
  const partner = partnerPathOf(path);
  if (partner) return findField(connection, 'OpportunityPartner', `AccountTo.${partner.onAccount}`);
  return findField(connection, direction === 'line' ? 'OpportunityLineItem' : 'Opportunity', path);
}

/** Checks each mapped link against the org's own description of its field. */
export async function checkLinks(connection: Connection, links: readonly FieldLink[]): Promise<CheckedLink[]> {
  const checked: CheckedLink[] = [];
  for (const link of links) {
    const { path } = link;
    if (path) checked.push({ ...link, path, problem: problemOf(link, await fieldOf(connection, link, path)) });
  }
  return checked;
}
