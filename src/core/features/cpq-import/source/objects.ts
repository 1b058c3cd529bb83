/** A `link` names a record outside the import, by id or by name. Any other kind is the object that a lookup refers to. */
type Fields = Readonly<
  Record<
    string,
    'text' | 'number' | 'flag' | 'date' | 'link' | 'Product2' | 'Pricebook2' | 'Contract' | `SBQQ__${string}__c`
  >
>;

interface ObjectDefinition {
  label: string;
  standard?: Fields;
  /** The package's fields, without their `SBQQ__` and `__c`. */
  cpq?: Fields;
  /** The fields without which its records mean nothing. */
  needs?: readonly string[];
  /** The reason given for a record that the import has no use for. */
  unused: string;
}

const NAME = { Name: 'text' } as const;
const CURRENCY = { CurrencyIsoCode: 'text' } as const;
const DISCOUNTS = { PartnerDiscount: 'number', DistributorDiscount: 'number' } as const;
const DATES = { StartDate: 'date', EndDate: 'date' } as const;
const PART_OF_RULE = 'It is part of a rule that is not imported.';

/** What is read of Salesforce CPQ, from the org and from files alike. */
export const OBJECTS = {
  Product2: {
    label: 'Products',
    standard: {
      ...NAME,
      ProductCode: 'text',
      Description: 'text',
      Family: 'text',
      IsActive: 'flag',
      Headroom_Key__c: 'text',
    },
    cpq: {
      SubscriptionPricing: 'text',
      SubscriptionTerm: 'number',
      SubscriptionPercent: 'number',
      PricingMethod: 'text',
      ChargeType: 'text',
      NonDiscountable: 'flag',
      NonPartnerDiscountable: 'flag',
      DiscountSchedule: 'SBQQ__DiscountSchedule__c',
      TermDiscountSchedule: 'link',
    },
    needs: ['Name'],
    unused: 'It has no name.',
  },
  Pricebook2: {
    label: 'Price books',
    standard: { ...NAME, IsStandard: 'flag' },
    unused: 'Headroom has one price book, and another was chosen.',
  },
  PricebookEntry: {
    label: 'Prices',
    standard: {
      Pricebook2Id: 'Pricebook2',
      Product2Id: 'Product2',
      UnitPrice: 'number',
      IsActive: 'flag',
      ...CURRENCY,
    },
    needs: ['Product2Id', 'UnitPrice'],
    unused: 'It is not in the chosen price book.',
  },
  SBQQ__DiscountSchedule__c: {
    label: 'Discount schedules',
    standard: NAME,
    cpq: { Type: 'text', DiscountUnit: 'text', AggregationScope: 'text', CrossProducts: 'flag', CrossOrders: 'flag' },
    unused: 'It is not the volume schedule of any imported price.',
  },
  SBQQ__DiscountTier__c: {
    label: 'Discount tiers',
    standard: NAME,
    cpq: {
      Schedule: 'SBQQ__DiscountSchedule__c',
      LowerBound: 'number',
      UpperBound: 'number',
      Discount: 'number',
      DiscountAmount: 'number',
      Price: 'number',
    },
    needs: ['Schedule', 'LowerBound'],
    unused: 'Its schedule is not imported.',
  },
  SBQQ__Cost__c: {
    label: 'Costs',
    standard: CURRENCY,
    cpq: { Product: 'Product2', UnitCost: 'number', Active: 'flag' },
    needs: ['Product', 'UnitCost'],
    unused: 'Its product is not imported.',
  },
  SBQQ__ProductFeature__c: {
    label: 'Features',
    standard: NAME,
    cpq: { ConfiguredSKU: 'Product2', Number: 'number', MinOptionCount: 'number', MaxOptionCount: 'number' },
    needs: ['ConfiguredSKU'],
    unused: 'It has no options that are imported. Headroom has no features that search the catalog.',
  },
  SBQQ__ProductOption__c: {
    label: 'Options',
    cpq: {
      ConfiguredSKU: 'Product2',
      OptionalSKU: 'Product2',
      Feature: 'SBQQ__ProductFeature__c',
      Number: 'number',
      Type: 'text',
      Required: 'flag',
      Selected: 'flag',
      Bundled: 'flag',
      Quantity: 'number',
      QuantityEditable: 'flag',
      MinQuantity: 'number',
      MaxQuantity: 'number',
      Discount: 'number',
      DiscountAmount: 'number',
      UnitPrice: 'number',
      DiscountSchedule: 'link',
    },
    needs: ['ConfiguredSKU', 'OptionalSKU'],
    unused: 'Its product or its bundle is not imported.',
  },
  SBQQ__OptionConstraint__c: {
    label: 'Option constraints',
    standard: NAME,
    cpq: {
      ConstrainedOption: 'SBQQ__ProductOption__c',
      ConstrainingOption: 'SBQQ__ProductOption__c',
      Type: 'text',
      OptionConstraintGroup: 'text',
      Active: 'flag',
      CheckPriorPurchases: 'flag',
    },
    needs: ['ConstrainedOption', 'ConstrainingOption', 'Type'],
    unused: 'Its two options are not imported in one bundle.',
  },
  SBQQ__ProductRule__c: {
    label: 'Product rules',
    standard: NAME,
    cpq: { Type: 'text', Active: 'flag', ConditionsMet: 'text', ErrorMessage: 'text', LookupObject: 'text' },
    unused:
      'Only validation rules that test which options are chosen are imported. Rebuild it as a constraint or a product rule if it is still needed.',
  },
  SBQQ__ConfigurationRule__c: {
    label: 'Configuration rules',
    cpq: { ProductRule: 'SBQQ__ProductRule__c', Product: 'Product2', Active: 'flag' },
    unused: PART_OF_RULE,
  },
  SBQQ__ErrorCondition__c: {
    label: 'Error conditions',
    cpq: {
      Rule: 'SBQQ__ProductRule__c',
      TestedVariable: 'SBQQ__SummaryVariable__c',
      Operator: 'text',
      FilterType: 'text',
      FilterValue: 'text',
    },
    unused: PART_OF_RULE,
  },
  SBQQ__SummaryVariable__c: {
    label: 'Summary variables',
    standard: NAME,
    cpq: {
      TargetObject: 'text',
      AggregateField: 'text',
      FilterField: 'text',
      Operator: 'text',
      FilterValue: 'text',
      CompositeOperator: 'text',
      ConstraintField: 'text',
    },
    unused: 'No imported rule uses it.',
  },
  SBQQ__ProductAction__c: { label: 'Product actions', standard: NAME, unused: PART_OF_RULE },
  SBQQ__PriceRule__c: {
    label: 'Price rules',
    standard: NAME,
    unused: 'Headroom has no rules that write to fields. Use tiers, promotions or the partner programme instead.',
  },
  SBQQ__BlockPrice__c: {
    label: 'Block prices',
    standard: NAME,
    unused: 'Headroom has no flat price for a range of quantities. Make each block a product, or use tiers.',
  },
  SBQQ__ContractedPrice__c: {
    label: 'Contracted prices',
    standard: NAME,
    unused: 'Headroom has no price list for one account. Its running contracts keep their prices.',
  },
  SBQQ__Dimension__c: {
    label: 'Price dimensions',
    standard: NAME,
    unused: 'Any subscription can have a quantity for each year in Headroom. Make a one-time fee a product of its own.',
  },
  SBQQ__ConfigurationAttribute__c: {
    label: 'Configuration attributes',
    standard: NAME,
    unused: "A bundle has no fields of its own in Headroom. Use options, or the bundle's sizing questions.",
  },
  SBQQ__QuoteTerm__c: {
    label: 'Quote terms',
    standard: NAME,
    unused: 'Have legal copy its wording into the clause library.',
  },
  SBQQ__CustomScript__c: { label: 'Scripts', standard: NAME, unused: 'Headroom runs no scripts.' },
  SBQQ__QuoteTemplate__c: {
    label: 'Quote templates',
    standard: NAME,
    unused: 'Headroom has document templates of its own. Rebuild it there if it is still needed.',
  },
  Contract: {
    label: 'Contracts',
    standard: {
      ContractNumber: 'text',
      AccountId: 'link',
      Status: 'text',
      ContractTerm: 'number',
      ...DATES,
      ...CURRENCY,
    },
    unused: 'It has no running subscription that can be imported.',
  },
  SBQQ__Subscription__c: {
    label: 'Subscriptions',
    standard: NAME,
    cpq: {
      Contract: 'Contract',
      Product: 'Product2',
      Quantity: 'number',
      NetPrice: 'number',
      ProrateMultiplier: 'number',
      RevisedSubscription: 'SBQQ__Subscription__c',
      TerminatedDate: 'date',
      SubscriptionStartDate: 'date',
      SubscriptionEndDate: 'date',
      SegmentStartDate: 'date',
      SegmentEndDate: 'date',
      ...DISCOUNTS,
      ...DATES,
    },
    needs: ['Product', 'Quantity'],
    unused: 'It belongs to no contract.',
  },
  SBQQ__Quote__c: {
    label: 'Quotes',
    standard: { ...NAME, CreatedDate: 'date', ...CURRENCY },
    cpq: {
      Opportunity2: 'link',
      Status: 'text',
      Ordered: 'flag',
      SubscriptionTerm: 'number',
      CustomerDiscount: 'number',
      ...DISCOUNTS,
      ...DATES,
    },
    unused: 'It has no lines that can be imported.',
  },
  SBQQ__QuoteLine__c: {
    label: 'Quote lines',
    standard: NAME,
    cpq: {
      Quote: 'SBQQ__Quote__c',
      Product: 'Product2',
      Number: 'number',
      Quantity: 'number',
      Optional: 'flag',
      Bundled: 'flag',
      NonDiscountable: 'flag',
      NonPartnerDiscountable: 'flag',
      DefaultSubscriptionTerm: 'number',
      ProrateMultiplier: 'number',
      DiscountSchedule: 'SBQQ__DiscountSchedule__c',
      Discount: 'number',
      AdditionalDiscountAmount: 'number',
      ListPrice: 'number',
      ProratedListPrice: 'number',
      RegularPrice: 'number',
      CustomerPrice: 'number',
      PartnerPrice: 'number',
      NetPrice: 'number',
      NetTotal: 'number',
      ...DISCOUNTS,
      ...DATES,
    },
    unused: 'It belongs to no quote.',
  },
} as const satisfies Record<string, ObjectDefinition>;

export type ObjectName = keyof typeof OBJECTS;
export const OBJECT_NAMES = Object.keys(OBJECTS) as ObjectName[];

export interface Field {
  key: string;
  apiName: string;
  kind: Fields[string];
  isNeeded: boolean;
}

export function fieldsOf(object: ObjectName): Field[] {
  const { standard = {}, cpq = {}, needs = [] }: ObjectDefinition = OBJECTS[object];
  return Object.entries({ ...standard, ...cpq }).map(([key, kind]) => ({
    key,
    kind,
    apiName: key in cpq ? `SBQQ__${key}__c` : key,
    isNeeded: needs.includes(key),
  }));
}

export function isObjectName(name: string): name is ObjectName {
  return Object.hasOwn(OBJECTS, name);
}

export function labelOfObject(name: string): string {
  return isObjectName(name) ? OBJECTS[name].label : name;
}

export interface AnyRecord {
  object: string;
  /** Such as "Product2.csv, row 7". */
  place: string;
  /** Its `Id` or `Guid`, if the source has one. */
  id?: string;
  /** Its cell in the column with this header, which is given in lower case. */
  cell: (header: string) => string | undefined;
}

type FieldsAt<Name extends ObjectName, Group extends string> =
  (typeof OBJECTS)[Name] extends Record<Group, infer Found> ? Found : unknown;
type FieldsOf<Name extends ObjectName> = FieldsAt<Name, 'standard'> & FieldsAt<Name, 'cpq'>;

/** A number is a decimal string with all its digits. An empty cell is missing. */
export type SourceRecord<Name extends ObjectName> = AnyRecord & {
  [Key in keyof FieldsOf<Name>]?: FieldsOf<Name>[Key] extends ObjectName
    ? SourceRecord<FieldsOf<Name>[Key]>
    : FieldsOf<Name>[Key] extends 'flag'
      ? boolean
      : string;
};

export type Records = { [Name in ObjectName]: SourceRecord<Name>[] };
