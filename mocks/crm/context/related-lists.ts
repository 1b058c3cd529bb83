import type { Session } from '../org/crm.ts';
import { findObject, type Org, type Row, rowsOf } from '../org/org.ts';
import type { ObjectName } from '../org/schema.ts';
import { saveRecord, type Values } from './records.ts';

/** Records under an opportunity that Headroom reads with it. */
export interface RelatedList {
  /** Salesforce's name for the child relationship. */
  name: string;
  title: string;
  object: ObjectName;
  /** The lookup to the account or the person that an entry is about. */
  member: string;
}

const RELATED_LISTS: RelatedList[] = [
  { name: 'OpportunityPartnersFrom', title: 'Partners', object: 'OpportunityPartner', member: 'AccountToId' },
  { name: 'OpportunityContactRoles', title: 'Contact roles', object: 'OpportunityContactRole', member: 'ContactId' },
  { name: 'OpportunityTeamMembers', title: 'Team', object: 'OpportunityTeamMember', member: 'UserId' },
];

export function relatedListsOf(org: Org): RelatedList[] {
  return RELATED_LISTS.filter(({ object }) => findObject(org, object));
}

function rowsUnder(org: Org, { object }: RelatedList, opportunity: Row): Row[] {
  return rowsOf(org, object).filter(({ OpportunityId }) => OpportunityId === opportunity.Id);
}

/** Leaves out the reverse of each partnership, which Salesforce adds by itself. */
export function entriesOf(org: Org, list: RelatedList, opportunity: Row): Row[] {
  return rowsUnder(org, list, opportunity).filter((row) => row[list.member] !== opportunity.AccountId);
}

export function removeEntries(org: Org, list: RelatedList, opportunity: Row): void {
  for (const { Id } of rowsUnder(org, list, opportunity)) delete org.tables[list.object][Id];
}

export function addEntry(session: Session, list: RelatedList, opportunity: Row, values: Values): Row {
  return saveRecord(session, list.object, { ...values, OpportunityId: opportunity.Id });
}
