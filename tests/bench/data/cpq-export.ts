import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';

const ROWS_PER_SET = 100;
const START = `${new Date().getUTCFullYear()}-01-01`;

const cpq = (...names: string[]) => names.map((name) => `SBQQ__${name}__c`).join();
const priceOf = (product: number) => 100 + 10 * product;

/** For each object: its header, its rows in every set of 100, and one row. Each set has a bundle and deals of its own. */
const OBJECTS: Record<string, [header: string, count: number, row: (set: string, at: number) => unknown[]]> = {
  Product2: [
    `Id,Name,${cpq('SubscriptionPricing', 'SubscriptionTerm')}`,
    15,
    (set, at) => [`${set}-${at}`, `Product ${set} ${at}`, 'Fixed Price', 12],
  ],
  PricebookEntry: ['Product2Id,UnitPrice', 15, (set, at) => [`${set}-${at}`, priceOf(at)]],
  SBQQ__Cost__c: [cpq('Product', 'UnitCost'), 10, (set, at) => [`${set}-${at}`, 20 + at]],
  SBQQ__ProductFeature__c: [
    `Id,Name,${cpq('ConfiguredSKU', 'MinOptionCount')}`,
    1,
    (set) => [set, 'Modules', `${set}-0`, 1],
  ],
  SBQQ__ProductOption__c: [
    `Id,${cpq('ConfiguredSKU', 'OptionalSKU', 'Feature', 'Quantity')}`,
    8,
    (set, at) => [`${set}-${at}`, `${set}-0`, `${set}-${at + 1}`, set, 1],
  ],
  SBQQ__OptionConstraint__c: [
    cpq('ConstrainedOption', 'ConstrainingOption', 'Type'),
    1,
    (set) => [`${set}-1`, `${set}-2`, 'Dependency'],
  ],
  Contract: ['Id,AccountId,StartDate,ContractTerm', 1, (set) => [set, DEMO_ACCOUNTS.sampleton.id, START, 24]],
  SBQQ__Subscription__c: [
    cpq('Contract', 'Product', 'Quantity', 'NetPrice', 'ProrateMultiplier'),
    9,
    (set, at) => [set, `${set}-${at}`, 5, 2 * priceOf(at), 2],
  ],
  SBQQ__Quote__c: [
    `Id,CreatedDate,${cpq('Opportunity2', 'Status')}`,
    2,
    (set, at) => [`${set}-${at}`, START, OPPORTUNITY_IDS.directNorthAmerica, 'Approved'],
  ],
  SBQQ__QuoteLine__c: [
    cpq('Quote', 'Product', 'Quantity', 'ProrateMultiplier', 'ListPrice', 'Discount', 'NetPrice'),
    38,
    (set, at) => [
      `${set}-${at % 2}`,
      `${set}-${at % 15}`,
      at + 1,
      2,
      priceOf(at % 15),
      10,
      (18 * priceOf(at % 15)) / 10,
    ],
  ],
};

/** The CSV text of each object of an export with this many rows in all. */
export function cpqExport(rows: number) {
  const sets = Array.from({ length: rows / ROWS_PER_SET }, (_, index) => `S${index}`);
  return Object.fromEntries(
    Object.entries(OBJECTS).map(([object, [header, count, row]]) => [
      object,
      [header, ...sets.flatMap((set) => Array.from({ length: count }, (_, at) => row(set, at).join()))].join('\n'),
    ]),
  );
}
