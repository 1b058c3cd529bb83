import { addDays, addMonths, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { formatDate } from '../../../src/core/foundation/time/format.ts';
import { outcomeOf } from '../../crm/api/record-rules.ts';
import { CPQ_RIGHTS } from '../../crm/org/cpq-schema.ts';
import { createOrg, INTEGRATION_USER_ID, type Org, type OrgSettings, recordId, type Row } from '../../crm/org/org.ts';
import { COMPANY_FIELD_RIGHTS } from '../../crm/org/rights.ts';
import { DEMO_ACCOUNTS, type DemoAccount } from './accounts.ts';
import { addContactRoles, CUSTOMER_CONTACTS } from './contacts.ts';
import { DEMO_OPPORTUNITIES, type DemoOpportunity, OPPORTUNITY_IDS } from './opportunities.ts';
import { DEMO_USERS } from './people.ts';

/** `stranger` has no account in Headroom. `admin` has one, which nobody has linked. */
const CRM_LOGINS = [
  'rep',
  'rep2',
  'renewals',
  'channel',
  'gam',
  'director',
  'rvp',
  'dealdesk',
  'partner',
  'admin',
  'stranger',
];
export const UNLINKED_LOGINS = ['admin', 'stranger'];

export function crmUserId(login: string): string {
  if (!CRM_LOGINS.includes(login)) throw new Error(`The mock CRM has no user "${login}".`);
  return recordId('User', CRM_LOGINS.indexOf(login) + 1);
}

export const CRM_USERS = CRM_LOGINS.map((login, index) => {
  const Email = `${login}@example.com`;
  return {
    login,
    row: {
      Id: crmUserId(login),
      Name: DEMO_USERS.find(({ email }) => email === Email)?.name ?? 'Sam Nobody',
      Username: `${Email}.demo`,
      Email,
      Phone: `+1 202 555 01${10 + index}`,
      ManagerId: crmUserId(login === 'director' ? 'rvp' : 'director'),
      IsActive: true,
    },
  };
});

export const USER_ROWS: Row[] = [
  ...CRM_USERS.map(({ row }) => row),
  { Id: INTEGRATION_USER_ID, Name: 'Headroom Integration', Username: 'integration@example.com.demo', IsActive: true },
];

/** It uses neither record types nor Salesforce's own quotes. Its admin has granted the mapped fields, and Salesforce CPQ. */
export const DEMO_ORG_SETTINGS: OrgSettings = {
  removed: ['RecordType', 'Quote'],
  isMultiCurrency: true,
  currency: 'USD',
  fieldGroups: ['company', 'cpq'],
  picklists: {},
  granted: [...COMPANY_FIELD_RIGHTS, ...CPQ_RIGHTS],
  revoked: [],
};

const PARTNER_CONTACT = {
  Id: recordId('Contact', 1),
  Name: 'Pat Beispiel',
  Email: 'partner@example.com',
  AccountId: DEMO_ACCOUNTS.reseller.id,
};
export const STANDARD_PRICE_BOOK = {
  Id: recordId('Pricebook2', 1),
  Name: 'Standard Price Book',
  IsStandard: true,
  IsActive: true,
};

export function accountRow({ id, name, kind, address, fields }: DemoAccount): Row {
  const [street, city, state, postalCode, country] = address ?? [];
  const compound = address && { street, city, state, postalCode, country };
  return {
    Id: id,
    Name: name,
    Type: kind,
    OwnerId: crmUserId('rep'),
    BillingAddress: compound,
    ShippingAddress: compound,
    ...fields,
  };
}

/** Adds an opportunity and its team to the org. It is due to start on the first of next month. */
export function addOpportunity(org: Org, id: string, deal: DemoOpportunity, now: string): Row {
  const { account, reseller, distributor, team = ['rep'] } = deal;
  const start = addMonths(`${dateIn(now).slice(0, 8)}01`, 1);
  const OwnerId = crmUserId(team[0] ?? 'rep');
  const row: Row = {
    Id: id,
    Name: deal.name,
    AccountId: DEMO_ACCOUNTS[account].id,
    OwnerId,
    StageName: 'Proposal',
    CloseDate: addDays(start, -1),
    Type: 'New Business',
    CurrencyIsoCode: deal.currency,
    Region__c: deal.region,
    Sales_Country__c: DEMO_ACCOUNTS[account].address?.[4],
    Contract_Start_Date__c: formatDate(start),
    Products_Evaluated__c: 'Secure Access;Monitoring',
    Reseller__c: reseller && DEMO_ACCOUNTS[reseller].id,
    Distributor__c: distributor && DEMO_ACCOUNTS[distributor].id,
    Partner_Contact__c: reseller === 'reseller' ? PARTNER_CONTACT.Id : null,
    Sales_Engineer__c: crmUserId('stranger'),
    CSM__c: crmUserId('renewals'),
    CAM__c: reseller && crmUserId('channel'),
    CreatedById: OwnerId,
    LastModifiedById: OwnerId,
    CreatedDate: `${addDays(dateIn(now), -40)}T09:00:00.000+0000`,
    LastModifiedDate: `${addDays(dateIn(now), -2)}T15:30:00.000+0000`,
    ...deal.fields,
  };
  Object.assign(row, outcomeOf(row.StageName));
  org.tables.Opportunity[id] = row;
  addContactRoles(org, row);
  for (const login of team) {
    const Id = recordId('OpportunityTeamMember', ++org.lastSerial);
    org.tables.OpportunityTeamMember[Id] = { Id, OpportunityId: id, UserId: crmUserId(login) };
  }
  return row;
}

/** A product that Headroom does not sell, which somebody has put on an opportunity by hand. */
function addManualLine(org: Org): void {
  const OpportunityId = OPPORTUNITY_IDS.manualLines;
  const [Product2Id, PricebookEntryId, Id] = [
    recordId('Product2', 1),
    recordId('PricebookEntry', 1),
    recordId('OpportunityLineItem', 1),
  ];
  const Pricebook2Id = STANDARD_PRICE_BOOK.Id;
  const { tables } = org;
  tables.Product2[Product2Id] = { Id: Product2Id, Name: 'Site survey', ProductCode: 'SURVEY', IsActive: true };
  tables.PricebookEntry[PricebookEntryId] = {
    Id: PricebookEntryId,
    Pricebook2Id,
    Product2Id,
    CurrencyIsoCode: 'USD',
    UnitPrice: 2500,
    IsActive: true,
  };
  tables.OpportunityLineItem[Id] = {
    Id,
    OpportunityId,
    PricebookEntryId,
    Product2Id,
    Quantity: 2,
    UnitPrice: 2500,
    TotalPrice: 5000,
  };
  tables.Opportunity[OpportunityId] = {
    ...tables.Opportunity[OpportunityId],
    Id: OpportunityId,
    Pricebook2Id,
    Amount: 5000,
  };
}

/** The demo company's Salesforce org. The mock CRM serves it, and the mirror is seeded from it. */
export function demoOrg(now: string): Org {
  const rows = {
    User: USER_ROWS,
    Account: Object.values(DEMO_ACCOUNTS).map(accountRow),
    Contact: [PARTNER_CONTACT, ...CUSTOMER_CONTACTS],
    Pricebook2: [STANDARD_PRICE_BOOK],
  };
  const org = createOrg(rows, DEMO_ORG_SETTINGS);
  Object.values<DemoOpportunity>(DEMO_OPPORTUNITIES).forEach((deal, index) =>
    addOpportunity(org, recordId('Opportunity', index + 1), deal, now),
  );
  addManualLine(org);
  return org;
}
