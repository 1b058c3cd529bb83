import { STANDARD_PRICE_BOOK } from '../company/crm-records.ts';
import type { AddRecord } from './add-record.ts';

const HARDWARE = { Family: 'Edge hardware' };
const SERVICE = { Family: 'Edge services' };
const subscription = (SubscriptionTerm: number): object => ({
  Family: 'Edge software',
  SubscriptionPricing: 'Fixed Price',
  SubscriptionTerm,
});

/** The code, the name, the price in dollars and the other fields. */
const PRODUCTS = {
  gateway: ['EDGE-GW', 'Edge gateway', 4800, HARDWARE],
  fibre: ['EDGE-FIBRE', 'Fibre uplink', 650, HARDWARE],
  copper: ['EDGE-COPPER', 'Copper uplink', 240, HARDWARE],
  power: ['EDGE-PSU', 'Second power supply', 390, HARDWARE],
  rails: ['EDGE-RAILS', 'Rack rails', 85, HARDWARE],
  feed: ['EDGE-FEED', 'Threat feed', 1200, subscription(12)],
  sandbox: ['EDGE-SANDBOX', 'File sandbox', 2100, subscription(12)],
  agent: ['EDGE-AGENT', 'Endpoint agent', 48, subscription(12)],
  logs: ['EDGE-LOGS', 'Log retention', 33.45, subscription(1)],
  archive: ['EDGE-ARCHIVE', 'Three-year archive', 2700, subscription(36)],
  scans: ['EDGE-SCANS', 'Scan credits', 500, { ...subscription(12), PricingMethod: 'Block' }],
  care: ['EDGE-CARE', 'Edge care', 0, { ...SERVICE, SubscriptionPricing: 'Percent Of Total', SubscriptionPercent: 18 }],
  remoteSetup: ['EDGE-SETUP', 'Remote set-up', 900, SERVICE],
  siteSetup: ['EDGE-SETUP', 'Set-up on site', 2400, SERVICE],
  oldGateway: ['EDGE-GW-1', 'Edge gateway, first model', 3900, { ...HARDWARE, IsActive: false }],
} satisfies Record<string, [string, string, number, object]>;

export type ProductIds = Record<keyof typeof PRODUCTS, string>;

function addAgentTiers(add: AddRecord): string {
  const Schedule = add('SBQQ__DiscountSchedule__c', {
    Name: 'Agent volume',
    Type: 'Range',
    DiscountUnit: 'Percent',
    AggregationScope: 'Quote',
  });
  add('SBQQ__DiscountTier__c', { Name: '100 to 499', Schedule, LowerBound: 100, UpperBound: 500, Discount: 10 });
  add('SBQQ__DiscountTier__c', { Name: '500 or more', Schedule, LowerBound: 500, Discount: 20 });
  return Schedule;
}

function addProducts(add: AddRecord): ProductIds {
  const schoolBook = add('Pricebook2', { Name: 'Education Price Book', IsActive: true });
  const agentTiers = addAgentTiers(add);
  const ids = Object.entries(PRODUCTS).map(([key, [ProductCode, Name, dollars, fields]]) => {
    const Product2Id = add('Product2', {
      ProductCode,
      Name,
      IsActive: true,
      ...fields,
      ...(key === 'agent' && { DiscountSchedule: agentTiers }),
    });
    const addPrice = (Pricebook2Id: string, CurrencyIsoCode: string, percent: number): string =>
      add('PricebookEntry', {
        Pricebook2Id,
        Product2Id,
        CurrencyIsoCode,
        UnitPrice: Math.round(dollars * percent) / 100,
        IsActive: true,
      });
    addPrice(STANDARD_PRICE_BOOK.Id, 'USD', 100);
    addPrice(STANDARD_PRICE_BOOK.Id, 'EUR', 90);
    if (key === 'agent' || key === 'feed') addPrice(schoolBook, 'USD', 50);
    return [key, Product2Id];
  });
  return Object.fromEntries(ids) as ProductIds;
}

/** A gateway with a fibre uplink needs the second power supply. */
function addPowerRule(add: AddRecord, Product: string): void {
  const Rule = add('SBQQ__ProductRule__c', {
    Name: 'Fibre needs power',
    Type: 'Validation',
    ConditionsMet: 'All',
    ErrorMessage: 'A fibre uplink needs the second power supply.',
    Active: true,
  });
  add('SBQQ__ConfigurationRule__c', { ProductRule: Rule, Product, Active: true });
  for (const [code, Operator] of Object.entries({ 'EDGE-FIBRE': 'greater than', 'EDGE-PSU': 'equals' })) {
    const TestedVariable = add('SBQQ__SummaryVariable__c', {
      Name: `Units of ${code}`,
      TargetObject: 'Product Option',
      AggregateField: 'Quantity',
      FilterField: 'Product Code',
      Operator: 'equals',
      FilterValue: code,
    });
    add('SBQQ__ErrorCondition__c', { Rule, TestedVariable, Operator, FilterType: 'Value', FilterValue: '0' });
  }
}

function addGatewayBundle(add: AddRecord, products: ProductIds): void {
  const ConfiguredSKU = products.gateway;
  let position = 0;
  const option = (OptionalSKU: string, fields: object = {}): string =>
    add('SBQQ__ProductOption__c', {
      ConfiguredSKU,
      OptionalSKU,
      Number: ++position,
      Type: 'Component',
      Quantity: 1,
      ...fields,
    });
  const uplink = add('SBQQ__ProductFeature__c', {
    Name: 'Uplink',
    ConfiguredSKU,
    Number: 1,
    MinOptionCount: 1,
    MaxOptionCount: 1,
  });
  const protection = add('SBQQ__ProductFeature__c', {
    Name: 'Protection',
    ConfiguredSKU,
    Number: 2,
    MinOptionCount: 0,
  });
  option(products.copper, { Feature: uplink, Selected: true });
  option(products.fibre, { Feature: uplink });
  const ConstrainingOption = option(products.feed, { Feature: protection });
  const ConstrainedOption = option(products.sandbox, { Feature: protection, Discount: 15 });
  option(products.power);
  option(products.rails, { Required: true, Bundled: true });
  option(products.remoteSetup, { Type: 'Related Product', QuantityEditable: true, MaxQuantity: 3 });
  option(products.care);
  add('SBQQ__OptionConstraint__c', {
    Name: 'The sandbox needs the feed',
    Type: 'Dependency',
    ConstrainedOption,
    ConstrainingOption,
    Active: true,
  });
  addPowerRule(add, ConfiguredSKU);
}

/** A product line that the demo company still sells through Salesforce CPQ. */
export function addCpqCatalog(add: AddRecord): ProductIds {
  const products = addProducts(add);
  addGatewayBundle(add, products);
  for (const [key, UnitCost] of Object.entries({ gateway: 1730, fibre: 210, copper: 64, feed: 180, agent: 6.5 })) {
    add('SBQQ__Cost__c', {
      Product: products[key as keyof ProductIds],
      UnitCost,
      CurrencyIsoCode: 'USD',
      Active: true,
    });
  }
  add('SBQQ__BlockPrice__c', { Name: 'Up to 1,000 scans' });
  add('SBQQ__BlockPrice__c', { Name: 'Up to 10,000 scans' });
  add('SBQQ__PriceRule__c', { Name: 'Loyalty price for the threat feed' });
  add('SBQQ__QuoteTemplate__c', { Name: 'Edge order form' });
  return products;
}
