import { REGIONS } from '../../../src/core/reference/identity/roles.ts';
import { CPQ_FIELDS, CPQ_OBJECTS, CPQ_PRODUCT_FIELDS, type CpqObject } from './cpq-schema.ts';
import { type FieldDefinition, FIXED, inGroup, lookup, ofType, picklist, secured, system, text } from './fields.ts';

export type { FieldDefinition };

export interface ObjectDefinition {
  /** The first three characters of its ids. */
  prefix: string;
  fields: FieldDefinition[];
  /** For an object that has no permissions of its own: the object whose permissions apply, or `everyone`. */
  accessFollows?: string;
}

const PAYMENT_TERMS = ['Due on receipt', 'Net 15', 'Net 30', 'Net 45', 'Net 60', 'Net 90'];
const CURRENCIES = ['USD', 'EUR', 'GBP', 'JPY'];
const STAGES = ['Qualification', 'Evaluation', 'Proposal', 'Negotiation', 'Closed Won', 'Closed Lost'];
const TYPES = ['New Business', 'Upsell', 'Renewal', 'True-up', 'Subscription', 'Existing Business', 'Cross-Sell'];
const PARTNER_ROLES = ['Consultant', 'Dealer', 'Distributor', 'Supplier', 'System Integrator', 'VAR/Reseller'];
const CONTACT_ROLES = ['Business User', 'Decision Maker', 'Economic Buyer', 'Evaluator', 'Technical Buyer', 'Other'];

function object(prefix: string, ...fields: FieldDefinition[]): ObjectDefinition {
  return {
    prefix,
    fields: [
      system('Id', 'id'),
      ...fields,
      lookup('CreatedById', 'User', { writable: 'never' }),
      lookup('LastModifiedById', 'User', { writable: 'never' }),
      system('CreatedDate', 'datetime'),
      system('LastModifiedDate', 'datetime'),
    ],
  };
}

function following(accessFollows: string, prefix: string, ...fields: FieldDefinition[]): ObjectDefinition {
  return { ...object(prefix, ...fields), accessFollows };
}

/** An org numbers the prefixes of a package's objects as it installs them. */
const CPQ_SCHEMA = Object.fromEntries(
  CPQ_OBJECTS.map((name, index) => [name, object(name === 'Contract' ? '800' : `a${10 + index}`, ...CPQ_FIELDS[name])]),
) as Record<CpqObject, ObjectDefinition>;

/** Every object and field that an org may have. `fieldsOf` gives those of one org. An entry here adds an object. */
export const SCHEMA = {
  User: following(
    'everyone',
    '005',
    text('Name'),
    text('Username'),
    ...ofType('email', 'Email'),
    ...ofType('phone', 'Phone'),
    lookup('ManagerId', 'User'),
    ...ofType('boolean', 'IsActive'),
  ),
  RecordType: following('everyone', '012', text('Name'), text('DeveloperName'), text('SobjectType')),
  Account: object(
    '001',
    text('Name', 255, { required: true }),
    lookup('OwnerId', 'User'),
    ...secured(
      picklist('Type', ['Customer', 'Reseller', 'Distributor']),
      system('BillingAddress', 'address'),
      system('ShippingAddress', 'address'),
    ),
    ...inGroup(
      'company',
      picklist('Payment_Term__c', PAYMENT_TERMS),
      picklist('SLA__c', ['24/7', '8/5']),
      picklist('Partner_Type__c', ['AUTHORIZED', 'SILVER', 'GOLD', 'PLATINUM']),
      ...ofType('boolean', 'Named_Account__c', 'Public_Sector__c'),
    ),
    ...inGroup('optional', text('Headroom_Partner_Type__c', 80)),
  ),
  Contact: object(
    '003',
    text('Name', 121, { required: true }),
    ...secured(...ofType('email', 'Email'), lookup('AccountId', 'Account')),
  ),
  Opportunity: object(
    '006',
    text('Name', 120, { required: true }),
    lookup('OwnerId', 'User'),
    lookup('RecordTypeId', 'RecordType'),
    picklist('StageName', STAGES, { required: true }),
    { name: 'CloseDate', type: 'date', required: true },
    system('IsClosed', 'boolean'),
    system('IsWon', 'boolean'),
    picklist('CurrencyIsoCode', CURRENCIES),
    lookup('Pricebook2Id', 'Pricebook2'),
    ...secured(
      lookup('AccountId', 'Account'),
      picklist('Type', TYPES),
      ...ofType('currency', 'Amount'),
      ...ofType('textarea', 'Description'),
      text('NextStep'),
      lookup('SyncedQuoteId', 'Quote'),
    ),
    ...inGroup(
      'company',
      ...ofType('currency', 'Amount_To_Be_Renewed__c'),
      picklist('Region__c', [...REGIONS, 'Polar']),
      ...[
        'Sales_Country__c',
        'Contract_Start_Date__c',
        'Agreement_Name__c',
        'Deal_Reg__c',
        'Pod__c',
        'Champion__c',
      ].map((name) => text(name)),
      picklist('Payment_Term__c', PAYMENT_TERMS),
      picklist('Partner_Payment_Term__c', PAYMENT_TERMS),
      ...ofType('percent', 'M_S_Percentage__c'),
      ...ofType('boolean', 'Registered_Deal__c'),
      { name: 'Products_Evaluated__c', type: 'multipicklist', options: ['Secure Access', 'Monitoring', 'Appliances'] },
      lookup('Reseller__c', 'Account'),
      lookup('Distributor__c', 'Account'),
      lookup('Partner_Contact__c', 'Contact'),
      ...['Sales_Engineer__c', 'CSM__c', 'CAM__c'].map((name) => lookup(name, 'User')),
    ),
    text('Headroom_Quote_Number__c', 40),
    text('Headroom_Quote_Status__c', 40),
    ...ofType('url', 'Headroom_Quote_Link__c'),
    ...ofType('date', 'Headroom_Valid_Until__c'),
    ...ofType('currency', 'Headroom_ACV__c'),
    text('Headroom_Key__c', 255, { externalId: true }),
    ...inGroup(
      'optional',
      picklist('Headroom_Region__c', [...REGIONS]),
      lookup('Headroom_Reseller__c', 'Account'),
      lookup('Headroom_Distributor__c', 'Account'),
    ),
  ),
  OpportunityTeamMember: following(
    'Opportunity',
    '00q',
    lookup('OpportunityId', 'Opportunity', FIXED),
    lookup('UserId', 'User', FIXED),
  ),
  OpportunityContactRole: following(
    'Opportunity',
    '00K',
    lookup('OpportunityId', 'Opportunity', FIXED),
    lookup('ContactId', 'Contact', { required: true }),
    picklist('Role', CONTACT_ROLES),
    ...ofType('boolean', 'IsPrimary'),
  ),
  OpportunityPartner: following(
    'Opportunity',
    '00I',
    lookup('OpportunityId', 'Opportunity', FIXED),
    lookup('AccountToId', 'Account', FIXED),
    picklist('Role', PARTNER_ROLES, { writable: 'once' }),
    { name: 'IsPrimary', type: 'boolean', writable: 'once' },
  ),
  Quote: object('0Q0', text('Name', 255, { required: true }), lookup('OpportunityId', 'Opportunity', FIXED)),
  Product2: object(
    '01t',
    text('Name', 255, { required: true }),
    ...secured(text('ProductCode'), text('Family')),
    text('Headroom_Key__c', 255, { externalId: true }),
    ...ofType('boolean', 'IsActive'),
    ...CPQ_PRODUCT_FIELDS,
  ),
  Pricebook2: object(
    '01s',
    text('Name', 255, { required: true }),
    system('IsStandard', 'boolean'),
    ...ofType('boolean', 'IsActive'),
  ),
  PricebookEntry: following(
    'Pricebook2',
    '01u',
    lookup('Pricebook2Id', 'Pricebook2', FIXED),
    lookup('Product2Id', 'Product2', FIXED),
    picklist('CurrencyIsoCode', CURRENCIES, { writable: 'once' }),
    { name: 'UnitPrice', type: 'currency', required: true },
    ...ofType('boolean', 'IsActive'),
  ),
  OpportunityLineItem: following(
    'Opportunity',
    '00k',
    lookup('OpportunityId', 'Opportunity', FIXED),
    lookup('PricebookEntryId', 'PricebookEntry', FIXED),
    { name: 'Quantity', type: 'double', required: true },
    ...ofType('currency', 'UnitPrice'),
    system('HasRevenueSchedule', 'boolean'),
    system('HasQuantitySchedule', 'boolean'),
    ...secured(
      lookup('Product2Id', 'Product2', { writable: 'never' }),
      ...ofType('currency', 'TotalPrice'),
      ...ofType('date', 'ServiceDate'),
      text('Description'),
    ),
    ...inGroup(
      'company',
      text('Cost_Centre__c'),
      ...ofType('date', 'End_Date__c'),
      ...ofType('currency', 'List_Total__c'),
    ),
    text('Headroom_Key__c'),
    text('Headroom_Line__c'),
  ),
  OpportunityLineItemSchedule: following(
    'Opportunity',
    '00o',
    lookup('OpportunityLineItemId', 'OpportunityLineItem', FIXED),
    picklist('Type', ['Quantity', 'Revenue', 'Both'], FIXED),
    { name: 'ScheduleDate', type: 'date', required: true },
    ...ofType('double', 'Quantity'),
    ...ofType('currency', 'Revenue'),
  ),
  ContentVersion: following(
    'Opportunity',
    '068',
    text('Title'),
    text('PathOnClient', 500, FIXED),
    text('Description', 1000),
    { name: 'VersionData', type: 'base64', ...FIXED },
    lookup('FirstPublishLocationId', 'Opportunity', { writable: 'once' }),
  ),
  ...CPQ_SCHEMA,
} satisfies Record<string, ObjectDefinition>;

export type ObjectName = keyof typeof SCHEMA;
export const OBJECT_NAMES = Object.keys(SCHEMA) as ObjectName[];

/** `AccountId` is followed as `Account`, and `Reseller__c` as `Reseller__r`. */
export function relationshipOf({ name, target }: FieldDefinition): string | null {
  return target ? name.replace(/__c$/, '__r').replace(/Id$/, '') : null;
}

export function labelOf({ name }: Pick<FieldDefinition, 'name'>): string {
  return name
    .replace(/__c$/, '')
    .replaceAll('_', ' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
}
