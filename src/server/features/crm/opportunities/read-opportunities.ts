import { inboundLinksOf } from '../../../../core/features/crm/field-links.ts';
import { FIXED_PATHS, type MappedOpportunity, mapOpportunity } from '../../../../core/features/crm/map-opportunity.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { partnerPathOf } from '../../../../core/features/crm/standard-partners.ts';
import { groupBy } from '../../../../core/foundation/collections/group-by.ts';
import { checkLinks } from '../mapping/check-links.ts';
import { loadActiveEntities } from '../mapping/load-mapping.ts';
import type { Connection } from '../salesforce/connection.ts';
import { describe } from '../salesforce/describe.ts';
import { query, queryPages, valueAt } from '../salesforce/query.ts';
import { fieldList, type Soql, soql } from '../salesforce/soql.ts';
import { readPartners } from './read-partners.ts';

interface TeamRow {
  OpportunityId: string;
  UserId: string;
  User: { Name: string } | null;
}

async function readTeams(connection: Connection, condition: Soql): Promise<Map<string, TeamRow[]>> {
  // The object exists only in orgs that have turned team selling on.
  if ((await describe(connection, 'OpportunityTeamMember')).length === 0) return new Map();
  const rows = await query<TeamRow>(
    connection,
    soql`SELECT OpportunityId, UserId, User.Name FROM OpportunityTeamMember
      WHERE OpportunityId IN (SELECT Id FROM Opportunity WHERE ${condition})`,
  );
  return groupBy(rows, ({ OpportunityId }) => OpportunityId);
}

/** Reads and maps the opportunities that meet a condition, a page at a time. Those without an account are left out. */
export async function* readOpportunities(
  connection: Connection,
  mapping: Mapping,
  condition: Soql,
): AsyncGenerator<MappedOpportunity[]> {
  const links = await checkLinks(connection, inboundLinksOf(mapping));
  // A single field that the org lacks would fail the whole query.
  const paths = [...FIXED_PATHS, ...links.flatMap(({ path, problem }) => (problem ? [] : path))];
  const own = paths.filter((path) => !partnerPathOf(path));
  const entities = await loadActiveEntities(connection.ctx);
  const teams = await readTeams(connection, condition);
  const partnersOf = await readPartners(connection, { mapping, paths, condition });
  const statement = soql`SELECT ${fieldList(own)} FROM Opportunity WHERE AccountId != null AND ${condition}`;
  for await (const rows of queryPages<{ Id: string; AccountId: string }>(connection, statement)) {
    yield rows.map((row) => {
      const team = (teams.get(row.Id) ?? []).map(({ UserId, User }) => ({ id: UserId, name: User?.Name ?? '' }));
      const { lookups, ambiguous: ambiguousPartners } = partnersOf(row);
      const record = { ...row, ...lookups };
      return mapOpportunity({ read: (path) => valueAt(record, path), team, ambiguousPartners }, mapping, entities);
    });
  }
}

export async function readOpportunity(
  connection: Connection,
  mapping: Mapping,
  condition: Soql,
): Promise<MappedOpportunity | undefined> {
  for await (const [first] of readOpportunities(connection, mapping, condition)) if (first) return first;
  return undefined;
}
