import { type FieldDefinition, inGroup, lookup, ofType, picklist, secured, system, text } from './fields.ts';

// The part of the Salesforce CPQ package that Headroom imports.

const cpqName = (name: string): string => `SBQQ__${name}__c`;
const typed =
  (type: string) =>
  (...names: string[]): FieldDefinition[] =>
    ofType(type, ...names.map(cpqName));
const [texts, numbers, amounts, percents, flags, dates] = [
  typed('string'),
  typed('double'),
  typed('currency'),
  typed('percent'),
  typed('boolean'),
  typed('date'),
];
const refers = (name: string, target: string = cpqName(name)): FieldDefinition => lookup(cpqName(name), target);

const NAME = text('Name', 80);
const CURRENCY = picklist('CurrencyIsoCode', ['USD', 'EUR', 'GBP', 'JPY']);
const PRODUCT = refers('Product', 'Product2');
const BUNDLE = refers('ConfiguredSKU', 'Product2');

export const CPQ_PRODUCT_FIELDS: FieldDefinition[] = inGroup(
  'cpq',
  ...secured(...ofType('textarea', 'Description')),
  ...texts('SubscriptionPricing', 'PricingMethod', 'ChargeType'),
  ...numbers('SubscriptionTerm'),
  ...percents('SubscriptionPercent'),
  ...flags('NonDiscountable', 'NonPartnerDiscountable'),
  refers('DiscountSchedule'),
  refers('TermDiscountSchedule', cpqName('DiscountSchedule')),
);

/** Each object's fields, beside those that every object has. */
export const CPQ_FIELDS = {
  SBQQ__DiscountSchedule__c: [
    NAME,
    ...texts('Type', 'DiscountUnit', 'AggregationScope'),
    ...flags('CrossProducts', 'CrossOrders'),
  ],
  SBQQ__DiscountTier__c: [
    NAME,
    refers('Schedule', cpqName('DiscountSchedule')),
    ...numbers('LowerBound', 'UpperBound'),
    ...percents('Discount'),
    ...amounts('DiscountAmount', 'Price'),
  ],
  SBQQ__Cost__c: [CURRENCY, PRODUCT, ...amounts('UnitCost'), ...flags('Active')],
  SBQQ__ProductFeature__c: [NAME, BUNDLE, ...numbers('Number', 'MinOptionCount', 'MaxOptionCount')],
  SBQQ__ProductOption__c: [
    BUNDLE,
    refers('OptionalSKU', 'Product2'),
    refers('Feature', cpqName('ProductFeature')),
    refers('DiscountSchedule'),
    ...texts('Type'),
    ...numbers('Number', 'Quantity', 'MinQuantity', 'MaxQuantity'),
    ...flags('Required', 'Selected', 'Bundled', 'QuantityEditable'),
    ...percents('Discount'),
    ...amounts('DiscountAmount', 'UnitPrice'),
  ],
  SBQQ__OptionConstraint__c: [
    NAME,
    refers('ConstrainedOption', cpqName('ProductOption')),
    refers('ConstrainingOption', cpqName('ProductOption')),
    ...texts('Type', 'OptionConstraintGroup'),
    ...flags('Active', 'CheckPriorPurchases'),
  ],
  SBQQ__ProductRule__c: [NAME, ...texts('Type', 'ConditionsMet', 'ErrorMessage', 'LookupObject'), ...flags('Active')],
  SBQQ__ConfigurationRule__c: [refers('ProductRule'), PRODUCT, ...flags('Active')],
  SBQQ__ErrorCondition__c: [
    refers('Rule', cpqName('ProductRule')),
    refers('TestedVariable', cpqName('SummaryVariable')),
    ...texts('Operator', 'FilterType', 'FilterValue'),
  ],
  SBQQ__SummaryVariable__c: [
    NAME,
    ...texts(
      'TargetObject',
      'AggregateField',
      'FilterField',
      'Operator',
      'FilterValue',
      'CompositeOperator',
      'ConstraintField',
    ),
  ],
  SBQQ__ProductAction__c: [NAME],
  SBQQ__PriceRule__c: [NAME],
  SBQQ__BlockPrice__c: [NAME],
  SBQQ__ContractedPrice__c: [NAME],
  SBQQ__Dimension__c: [NAME],
  SBQQ__ConfigurationAttribute__c: [NAME],
  SBQQ__QuoteTerm__c: [NAME],
  SBQQ__CustomScript__c: [NAME],
  SBQQ__QuoteTemplate__c: [NAME],
  Contract: [
    system('ContractNumber', 'string'),
    lookup('AccountId', 'Account'),
    picklist('Status', ['Draft', 'Activated']),
    CURRENCY,
    ...secured(...ofType('int', 'ContractTerm'), ...ofType('date', 'StartDate', 'EndDate')),
  ],
  SBQQ__Subscription__c: [
    NAME,
    refers('Contract', 'Contract'),
    PRODUCT,
    refers('RevisedSubscription', cpqName('Subscription')),
    ...numbers('Quantity', 'ProrateMultiplier'),
    ...amounts('NetPrice'),
    ...percents('PartnerDiscount', 'DistributorDiscount'),
    ...dates('StartDate', 'EndDate', 'SubscriptionStartDate', 'SubscriptionEndDate'),
    ...dates('SegmentStartDate', 'SegmentEndDate', 'TerminatedDate'),
  ],
  SBQQ__Quote__c: [
    NAME,
    CURRENCY,
    refers('Opportunity2', 'Opportunity'),
    ...texts('Status'),
    ...flags('Ordered'),
    ...numbers('SubscriptionTerm'),
    ...percents('CustomerDiscount', 'PartnerDiscount', 'DistributorDiscount'),
    ...dates('StartDate', 'EndDate'),
  ],
  SBQQ__QuoteLine__c: [
    NAME,
    refers('Quote'),
    PRODUCT,
    refers('DiscountSchedule'),
    ...numbers('Number', 'Quantity', 'DefaultSubscriptionTerm', 'ProrateMultiplier'),
    ...flags('Optional', 'Bundled', 'NonDiscountable', 'NonPartnerDiscountable'),
    ...percents('Discount', 'PartnerDiscount', 'DistributorDiscount'),
    ...amounts('ListPrice', 'ProratedListPrice', 'RegularPrice', 'AdditionalDiscountAmount'),
    ...amounts('CustomerPrice', 'PartnerPrice', 'NetPrice', 'NetTotal'),
    ...dates('StartDate', 'EndDate'),
  ],
} satisfies Record<string, FieldDefinition[]>;

export type CpqObject = keyof typeof CPQ_FIELDS;
export const CPQ_OBJECTS = Object.keys(CPQ_FIELDS) as CpqObject[];

/** What the migration guide has an admin grant. */
export const CPQ_RIGHTS: string[] = [
  ...CPQ_PRODUCT_FIELDS.map(({ name }) => `read Product2.${name}`),
  ...CPQ_OBJECTS.flatMap((object) => [
    `read ${object}`,
    ...CPQ_FIELDS[object].map(({ name }) => `read ${object}.${name}`),
  ]),
];
