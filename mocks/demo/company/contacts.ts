import { type Org, recordId, type Row } from '../../crm/org/org.ts';
import { DEMO_ACCOUNTS, type DemoAccountName } from './accounts.ts';

const PEOPLE: [account: DemoAccountName, name: string, email: string | null, role: string][] = [
  ['sampleton', 'Jo Doe', 'jo.doe@sampleton.example', 'Decision Maker'],
  ['sampleton', 'Morgan Roe', 'morgan.roe@sampleton.example', 'Economic Buyer'],
  ['sampleton', 'Noel Mailless', null, 'Technical Buyer'],
  ['musterwerke', 'Erika Musterfrau', 'erika.musterfrau@musterwerke.example', 'Decision Maker'],
  ['fictive', 'Harper Notreal', 'harper.notreal@fictive.example', 'Economic Buyer'],
  ['fictive', 'Quinn Makebelieve', 'quinn.makebelieve@fictive.example', 'Evaluator'],
  ['standin', 'Ash Understudy', 'ash.understudy@standin.example', 'Decision Maker'],
];

export const CUSTOMER_CONTACTS: Row[] = PEOPLE.map(([account, Name, Email], index) => ({
  Id: recordId('Contact', 101 + index),
  Name,
  Email,
  AccountId: DEMO_ACCOUNTS[account].id,
}));

/** Puts the contacts of an opportunity's account on it. The first is primary. */
export function addContactRoles(org: Org, opportunity: Row): void {
  const roles = CUSTOMER_CONTACTS.flatMap(({ Id, AccountId }, index) =>
    AccountId === opportunity.AccountId ? { ContactId: Id, Role: PEOPLE[index]?.[3] } : [],
  );
  roles.forEach((role, index) => {
    const Id = recordId('OpportunityContactRole', ++org.lastSerial);
    org.tables.OpportunityContactRole[Id] = { Id, OpportunityId: opportunity.Id, IsPrimary: index === 0, ...role };
  });
}
