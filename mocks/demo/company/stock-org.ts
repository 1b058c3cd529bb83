import { addDays, addMonths, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { AFTER_SAVE, outcomeOf } from '../../crm/api/record-rules.ts';
import { CPQ_OBJECTS } from '../../crm/org/cpq-schema.ts';
import { createOrg, type Org, type OrgSettings, recordId, type Row } from '../../crm/org/org.ts';
import { DEMO_ACCOUNTS, type DemoAccountName } from './accounts.ts';
import { addContactRoles, CUSTOMER_CONTACTS } from './contacts.ts';
import { accountRow, crmUserId, STANDARD_PRICE_BOOK, USER_ROWS } from './crm-records.ts';

const CLOSED = ['Closed Won', 'Closed Lost'];
const STAGES = [
  'Prospecting',
  'Qualification',
  'Needs Analysis',
  'Value Proposition',
  'Id. Decision Makers',
  'Perception Analysis',
  'Proposal/Price Quote',
  'Negotiation/Review',
  ...CLOSED,
];
const TYPES = [
  'New Customer',
  'Existing Customer - Upgrade',
  'Existing Customer - Replacement',
  'Existing Customer - Downgrade',
] as const;

function recordType(serial: number, Name: string, stages: string[]): Row {
  const DeveloperName = Name.replaceAll(' ', '_');
  return { Id: recordId('RecordType', serial), Name, DeveloperName, SobjectType: 'Opportunity', stages };
}

export const RECORD_TYPES = {
  newSale: recordType(1, 'New Sale', STAGES),
  renewal: recordType(2, 'Renewal', ['Needs Analysis', 'Proposal/Price Quote', ...CLOSED]),
};

/** A new org, after the package is deployed without its optional fields and the install guide is followed. */
export const STOCK_ORG_SETTINGS: OrgSettings = {
  removed: ['OpportunityTeamMember', ...CPQ_OBJECTS],
  isMultiCurrency: false,
  currency: 'USD',
  fieldGroups: [],
  picklists: { 'Opportunity.StageName': STAGES, 'Opportunity.Type': [...TYPES] },
  granted: [
    'read Quote',
    'read Opportunity.SyncedQuoteId',
    ...Object.values(RECORD_TYPES).map(({ Id }) => `use ${Id}`),
  ],
  revoked: [],
};

export interface StockDeal {
  name: string;
  account: DemoAccountName;
  /** Each with its role. */
  partners?: [DemoAccountName, string][];
  fields?: Record<string, unknown>;
}

const STOCK_DEALS = {
  australia: { name: 'Standin Mining: remote sites', account: 'standin' },
  unitedStates: {
    name: 'Sampleton: network monitoring',
    account: 'sampleton',
    fields: { Type: 'Existing Customer - Upgrade', Amount: 50_000 },
  },
  twoTier: {
    name: 'Musterwerke: secure access for all plants',
    account: 'musterwerke',
    partners: [
      ['reseller', 'VAR/Reseller'],
      ['distributor', 'Distributor'],
      ['ukReseller', 'Consultant'],
    ],
  },
  noCountry: { name: 'Imaginary Polar: station uplinks', account: 'polar' },
  syncedQuote: { name: 'Fictive Health: clinic appliances', account: 'fictive' },
} satisfies Record<string, StockDeal>;

export const STOCK_OPPORTUNITY_IDS = Object.fromEntries(
  Object.keys(STOCK_DEALS).map((name, index) => [name, recordId('Opportunity', index + 1)]),
) as Record<keyof typeof STOCK_DEALS, string>;

/** Adds an opportunity of `rep`'s, which is due to close at the end of the month. */
export function addStockOpportunity(org: Org, Id: string, deal: StockDeal, now: string): void {
  const OwnerId = crmUserId('rep');
  const row: Row = {
    Id,
    Name: deal.name,
    AccountId: DEMO_ACCOUNTS[deal.account].id,
    OwnerId,
    RecordTypeId: RECORD_TYPES.newSale.Id,
    StageName: 'Proposal/Price Quote',
    CloseDate: addDays(addMonths(`${dateIn(now).slice(0, 8)}01`, 1), -1),
    Type: 'New Customer',
    CreatedById: OwnerId,
    LastModifiedById: OwnerId,
    CreatedDate: `${addDays(dateIn(now), -40)}T09:00:00.000+0000`,
    LastModifiedDate: `${addDays(dateIn(now), -2)}T15:30:00.000+0000`,
    ...deal.fields,
  };
  org.tables.Opportunity[Id] = { ...row, ...outcomeOf(row.StageName) };
  if (!outcomeOf(row.StageName).IsClosed) addContactRoles(org, row);
  for (const [account, Role] of deal.partners ?? []) {
    const partner = {
      Id: recordId('OpportunityPartner', ++org.lastSerial),
      OpportunityId: Id,
      AccountToId: DEMO_ACCOUNTS[account].id,
      Role,
    };
    org.tables.OpportunityPartner[partner.Id] = partner;
    AFTER_SAVE.OpportunityPartner?.(org, partner, now);
  }
}

const CLOSED_DEALS = 365;
const DAYS_BETWEEN_CLOSED_DEALS = 4;
const FIRST_CLOSED_SERIAL = 1000;

/** Four years of them. Several accounts have no other opportunity, so Headroom has never mirrored those. */
function addClosedDeals(org: Org, now: string): void {
  const customers = Object.entries(DEMO_ACCOUNTS).filter(([, { kind }]) => kind === 'Customer');
  for (let index = 0; index < CLOSED_DEALS; index++) {
    const [account, { name }] = customers[index % customers.length] as (typeof customers)[number];
    const CloseDate = addDays(dateIn(now), -30 - index * DAYS_BETWEEN_CLOSED_DEALS);
    const fields = {
      CloseDate,
      StageName: index % 5 < 3 ? 'Closed Won' : 'Closed Lost',
      Type: TYPES[index % 7] ?? TYPES[0],
      Amount: 8000 + ((index * 37) % 90) * 1000,
    };
    const deal = { name: `${name}: order of ${CloseDate}`, account: account as DemoAccountName, fields };
    addStockOpportunity(org, recordId('Opportunity', FIRST_CLOSED_SERIAL + index), deal, `${CloseDate}T12:00:00.000Z`);
  }
}

function syncStandardQuote(org: Org, OpportunityId: string): void {
  const Id = recordId('Quote', 1);
  org.tables.Quote[Id] = { Id, Name: 'Clinic appliances, first offer', OpportunityId };
  org.tables.Opportunity[OpportunityId] = {
    ...org.tables.Opportunity[OpportunityId],
    Id: OpportunityId,
    SyncedQuoteId: Id,
  };
}

/** The demo company's people and customers, in an org that has only standard fields. */
export function stockOrg(now: string): Org {
  const rows = {
    User: USER_ROWS,
    RecordType: Object.values(RECORD_TYPES),
    Account: Object.values(DEMO_ACCOUNTS).map((account) => accountRow({ ...account, fields: {} })),
    Contact: CUSTOMER_CONTACTS,
    Pricebook2: [STANDARD_PRICE_BOOK],
  };
  const org = createOrg(rows, STOCK_ORG_SETTINGS);
  Object.values<StockDeal>(STOCK_DEALS).forEach((deal, index) =>
    addStockOpportunity(org, recordId('Opportunity', index + 1), deal, now),
  );
  syncStandardQuote(org, STOCK_OPPORTUNITY_IDS.syncedQuote);
  addClosedDeals(org, now);
  return org;
}
