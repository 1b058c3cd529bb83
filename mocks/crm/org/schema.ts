export interface FieldDefinition {
  name: string;
  type: string;
  /** The object that a lookup refers to. */
  target?: string;
  options?: string[];
  length?: number;
  required?: boolean;
  /** `never` for what the system sets, `once` for what only a create may set. */
  writable?: 'never' | 'once';
  externalId?: boolean;
}

export interface ObjectDefinition {
  /** The first three characters of its ids. */
  prefix: string;
  fields: FieldDefinition[];
}

type Extra = Partial<FieldDefinition>;

const of = (type: string, ...names: string[]): FieldDefinition[] => names.map((name) => ({ name, type }));
const text = (name: string, length = 255, extra?: Extra): FieldDefinition => ({
  name,
  type: 'string',
  length,
  ...extra,
});
const lookup = (name: string, target: string, extra?: Extra): FieldDefinition => ({
  name,
  type: 'reference',
  target,
  ...extra,
});
const picklist = (name: string, options: string[], extra?: Extra): FieldDefinition => ({
  name,
  type: 'picklist',
  options,
  ...extra,
});
const system = (name: string, type: string): FieldDefinition => ({ name, type, writable: 'never' });

const FIXED = { required: true, writable: 'once' } as const;
const PAYMENT_TERMS = ['Due on receipt', 'Net 15', 'Net 30', 'Net 45', 'Net 60', 'Net 90'];
const CURRENCIES = ['USD', 'EUR', 'GBP', 'JPY'];
const STAGES = ['Qualification', 'Evaluation', 'Proposal', 'Negotiation', 'Closed Won', 'Closed Lost'];
const TYPES = ['New Business', 'Upsell', 'Renewal', 'True-up', 'Subscription', 'Existing Business', 'Cross-Sell'];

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

/** The org's objects: the standard fields that matter here, the company's own, and those of Headroom's package. */
export const SCHEMA = {
  User: object(
    '005',
    text('Name'),
    text('Username'),
    ...of('email', 'Email'),
    ...of('phone', 'Phone'),
    lookup('ManagerId', 'User'),
    ...of('boolean', 'IsActive'),
  ),
  Account: object(
    '001',
    text('Name', 255, { required: true }),
    picklist('Type', ['Customer', 'Reseller', 'Distributor']),
    lookup('OwnerId', 'User'),
    system('BillingAddress', 'address'),
    system('ShippingAddress', 'address'),
    picklist('Payment_Term__c', PAYMENT_TERMS),
    picklist('SLA__c', ['24/7', '8/5']),
    picklist('Partner_Type__c', ['AUTHORIZED', 'SILVER', 'GOLD', 'PLATINUM']),
    ...of('boolean', 'Named_Account__c', 'Public_Sector__c'),
  ),
  Contact: object('003', text('Name'), ...of('email', 'Email'), lookup('AccountId', 'Account')),
  Opportunity: object(
    '006',
    text('Name', 120, { required: true }),
    lookup('AccountId', 'Account'),
    lookup('OwnerId', 'User'),
    picklist('StageName', STAGES, { required: true }),
    { name: 'CloseDate', type: 'date', required: true },
    system('IsClosed', 'boolean'),
    picklist('Type', TYPES),
    ...of('currency', 'Amount', 'Amount_To_Be_Renewed__c'),
    picklist('CurrencyIsoCode', CURRENCIES),
    lookup('Pricebook2Id', 'Pricebook2'),
    ...of('textarea', 'Description'),
    text('NextStep'),
    picklist('Region__c', ['North America', 'Americas', 'LATAM', 'EMEA', 'APJ', 'Polar']),
    ...['Sales_Country__c', 'Contract_Start_Date__c', 'Agreement_Name__c', 'Deal_Reg__c', 'Pod__c', 'Champion__c'].map(
      (name) => text(name),
    ),
    picklist('Payment_Term__c', PAYMENT_TERMS),
    picklist('Partner_Payment_Term__c', PAYMENT_TERMS),
    ...of('percent', 'M_S_Percentage__c'),
    ...of('boolean', 'Registered_Deal__c'),
    { name: 'Products_Evaluated__c', type: 'multipicklist', options: ['Secure Access', 'Monitoring', 'Appliances'] },
    lookup('Reseller__c', 'Account'),
    lookup('Distributor__c', 'Account'),
    lookup('Partner_Contact__c', 'Contact'),
    ...['Sales_Engineer__c', 'CSM__c', 'CAM__c'].map((name) => lookup(name, 'User')),
    text('Headroom_Quote_Number__c', 40),
    text('Headroom_Quote_Status__c', 40),
    ...of('url', 'Headroom_Quote_Link__c'),
    ...of('date', 'Headroom_Valid_Until__c'),
    ...of('currency', 'Headroom_ACV__c'),
    text('Headroom_Key__c', 255, { externalId: true }),
  ),
  OpportunityTeamMember: object('00q', lookup('OpportunityId', 'Opportunity', FIXED), lookup('UserId', 'User', FIXED)),
  Product2: object(
    '01t',
    text('Name', 255, { required: true }),
    text('ProductCode'),
    text('Family'),
    text('Headroom_Key__c', 255, { externalId: true }),
    ...of('boolean', 'IsActive'),
  ),
  Pricebook2: object(
    '01s',
    text('Name', 255, { required: true }),
    system('IsStandard', 'boolean'),
    ...of('boolean', 'IsActive'),
  ),
  PricebookEntry: object(
    '01u',
    lookup('Pricebook2Id', 'Pricebook2', FIXED),
    lookup('Product2Id', 'Product2', FIXED),
    picklist('CurrencyIsoCode', CURRENCIES, { writable: 'once' }),
    { name: 'UnitPrice', type: 'currency', required: true },
    ...of('boolean', 'IsActive'),
  ),
  OpportunityLineItem: object(
    '00k',
    lookup('OpportunityId', 'Opportunity', FIXED),
    lookup('PricebookEntryId', 'PricebookEntry', FIXED),
    lookup('Product2Id', 'Product2', { writable: 'never' }),
    { name: 'Quantity', type: 'double', required: true },
    ...of('currency', 'UnitPrice', 'TotalPrice'),
    ...of('date', 'ServiceDate'),
    text('Description'),
    text('Headroom_Key__c'),
  ),
  ContentVersion: object(
    '068',
    text('Title'),
    text('PathOnClient', 500, FIXED),
    text('Description', 1000),
    { name: 'VersionData', type: 'base64', ...FIXED },
    lookup('FirstPublishLocationId', 'Opportunity', { writable: 'once' }),
  ),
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
