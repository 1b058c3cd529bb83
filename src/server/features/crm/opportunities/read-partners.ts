import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import {
  PARTNER_KINDS,
  PARTNER_LOOKUPS,
  type PartnerKind,
  partnerPathOf,
  type PartnerRecord,
  partnersOfKind,
} from '../../../../core/features/crm/standard-partners.ts';
import { groupBy } from '../../../../core/foundation/collections/group-by.ts';
import type { Connection } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { fieldList, type Soql, soql } from '../salesforce/soql.ts';

type PartnerRow = PartnerRecord & { OpportunityId: string; AccountTo: object };

export interface Partners {
  /** Each partner's account, under the name by which a mapping reaches it. */
  lookups: Record<string, object | undefined>;
  /** The kinds of which the opportunity has several, with none primary. */
  ambiguous: PartnerKind[];
}

/** Reads the standard partner records, if any of the paths goes through them. Gives the partners of each opportunity. */
export async function readPartners(
  connection: Connection,
  { mapping, paths, condition }: { mapping: Mapping; paths: string[]; condition: Soql },
): Promise<(opportunity: { Id: string; AccountId: string }) => Partners> {
  const used = paths.flatMap((path) => partnerPathOf(path) ?? []);
  const kinds = PARTNER_KINDS.filter((kind) => used.some((path) => path.kind === kind));
  const onAccount = used.map((path) => `AccountTo.${path.onAccount}`);
  const statement = soql`SELECT ${fieldList(['OpportunityId', 'AccountToId', 'Role', 'IsPrimary', ...onAccount])}
    FROM OpportunityPartner WHERE OpportunityId IN (SELECT Id FROM Opportunity WHERE ${condition})`;
  const rows = kinds.length > 0 ? await query<PartnerRow>(connection, statement) : [];
  const byOpportunity = groupBy(rows, ({ OpportunityId }) => OpportunityId);

  return ({ Id, AccountId: customerId }) => {
    const partners: Partners = { lookups: {}, ambiguous: [] };
    for (const kind of kinds) {
      const found = partnersOfKind(byOpportunity.get(Id) ?? [], { kind, customerId, mapping });
      if (found.length > 1) partners.ambiguous.push(kind);
      else partners.lookups[PARTNER_LOOKUPS[kind]] = found[0]?.AccountTo;
    }
    return partners;
  };
}
