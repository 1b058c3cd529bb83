import { describe, expect, test } from 'vitest';
import { toModel } from '../../../reference/bundles/definition.ts';
import { configurator } from '../../../reference/configurator/configurator.ts';
import { planImport } from './plan-import.ts';
import { emptyTarget } from './planning.ts';

/** `~Name` stands for `SBQQ__Name__c`, in the names of objects and of columns. */
function planOf(files: Record<string, string>, choices = {}, target = emptyTarget('2027-01-15')) {
  const spell = (text: string) => text.replaceAll(/~(\w+)/g, 'SBQQ__$1__c');
  const given = Object.entries({ PricebookEntry: '', ...files }).map(([name, text]) => ({
    name: `${spell(name)}.csv`,
    text: spell(text),
  }));
  return planImport(given, { currency: 'USD', ...choices }, target);
}
const problemsOf = (files: Record<string, string>) => planOf(files).problems.map(({ message }) => message);
const pricesOf = ({ catalog }: ReturnType<typeof planOf>) =>
  Object.fromEntries(catalog.prices.map(({ sku, list_price }) => [sku, list_price]));
const LETTERS = 'Id,Name\na,A\nb,B\nc,C\nd,D';

describe('reading', () => {
  test.each([
    ['ids and upper-case headers', 'ID,NAME\n01t000000000001AAA,Hub', 'PRODUCT2ID,UNITPRICE\n01t000000000001,1.2345E3'],
    ['Guid and #N/A', 'Guid,Name,ProductCode\ng-1,Hub,#N/A', 'Guid,Product2Id,UnitPrice\ng-2,g-1,1234.4999999999998'],
    ['names', 'Name\nHub', 'Product2.Name,UnitPrice\nHub,1234.5'],
    ['joined names', 'Name,Family\nHub,Hardware', 'Product2.$$Name$Family,UnitPrice\nHub;Hardware,1234.5'],
    ['a row of totals', 'Name\nHub\nTotal', 'Product2.Name,UnitPrice\nHub,1234.5\nTotal,1234.5'],
    ['a title, semicolons and decimal commas', 'Products\n\nId;Name\n1;Hub', 'Product2Id;UnitPrice\n1;1.234,50'],
  ])('records that are written with %s', (_shape, Product2, PricebookEntry) => {
    const plan = planOf({ Product2, PricebookEntry });
    expect([plan.problems, pricesOf(plan)]).toEqual([[], { HUB: '1234.5' }]);
  });

  test('a missing file, an unknown reference, a bad number and a bundle that contains itself are named', () => {
    expect(problemsOf({})).toEqual(['Product2.csv is missing.']);
    expect(problemsOf({ Product2: LETTERS, PricebookEntry: 'Product2Id,UnitPrice\nx,1\na,ten' })).toEqual([
      'PricebookEntry.csv, row 3: UnitPrice "ten" is not a number.',
      'PricebookEntry.csv, row 2: Product2Id refers to "x", which is not in Product2.',
    ]);
    expect(problemsOf({ Product2: LETTERS, '~ProductOption': '~ConfiguredSKU,~OptionalSKU\na,b\nb,a' })).toEqual([
      expect.stringMatching(/cannot contain itself: (A holds B holds A|B holds A holds B)/),
    ]);
  });

  test('records of an object that Headroom does not know are listed as left out', () => {
    expect(planOf({ Product2: LETTERS, Asset: 'Id,Name\n1,Old hub' }).entries.at(-1)).toMatchObject({
      name: 'Old hub',
      outcome: 'LEFT_OUT',
    });
  });
});

describe('products and prices', () => {
  test('a price for any term becomes one for a month or a year', () => {
    const plan = planOf({
      Product2:
        'Id,Name,~SubscriptionPricing,~SubscriptionTerm\na,A,,36\nb,B,Fixed Price,1\nc,C,Fixed Price,36\nd,D,Fixed Price,365',
      PricebookEntry: 'Product2Id,UnitPrice\na,90\nb,90\nc,90\nd,90',
    });
    expect(plan.catalog.products.map(({ calendar }) => calendar)).toEqual(['ONE_TIME', 'MONTHLY', 'ANNUAL', 'ANNUAL']);
    expect(pricesOf(plan)).toEqual({ A: '90', B: '90', C: '30', D: '90' });
  });

  test('a repeated code is asked about once, and its products keep their SKUs afterwards', () => {
    const files = {
      Product2: 'Id,Name,ProductCode,IsActive\na,Old,X,false\nb,New,X,true',
      PricebookEntry: 'Product2Id,UnitPrice\na,1\nb,2',
    };
    const apart = planOf(files, { 'code X': 'separate' });
    expect(apart.questions.map(({ name }) => name)).toContain('code X');
    expect(pricesOf(apart)).toEqual({ X: '2', 'X-2': '1' });
    expect(pricesOf(planOf(files, { 'code X': 'merge' }))).toEqual({ X: '2' });

    const swapped = { ...files, Product2: 'Id,Name,ProductCode,IsActive\na,Old,X,true\nb,New,X,false' };
    const again = planOf(swapped, {}, { ...emptyTarget('2027-02-01'), imported: new Map(apart.changes.remembered) });
    expect([again.questions.map(({ name }) => name), pricesOf(again)]).toEqual([['currency'], { X: '2', 'X-2': '1' }]);
  });

  test('a lower bound of 0 starts at the first unit, and the list price holds again from the last upper bound', () => {
    const { catalog } = planOf({
      Product2: 'Id,Name,~DiscountSchedule\na,A,s',
      PricebookEntry: 'Product2Id,UnitPrice\na,50',
      '~DiscountSchedule': 'Id,~Type,~DiscountUnit\ns,Slab,Amount',
      '~DiscountTier': '~Schedule,~LowerBound,~UpperBound,~DiscountAmount\ns,10.0,20.0,5\ns,0,10,1',
    });
    expect(catalog.prices[0]!.tiers).toEqual({
      mode: 'SLAB',
      bands: [
        { from: 1, unit_price: '49' },
        { from: 10, unit_price: '45' },
        { from: 20, discount_pct: '0' },
      ],
    });
  });

  test('a product that is priced by block keeps its entry with a warning, and is never taken for free', () => {
    const { entries, catalog } = planOf({
      Product2: 'Id,Name,~PricingMethod\na,A,Block\nb,B,Block',
      PricebookEntry: 'Product2Id,UnitPrice\na,5\nb,0',
    });
    expect(entries.slice(2).map(({ outcome }) => outcome)).toEqual(['CHANGED', 'LEFT_OUT']);
    expect(catalog.products.map(({ is_free }) => is_free)).toEqual([false, false]);
  });
});

describe('bundles', () => {
  test('options keep their quantities, defaults and prices', () => {
    const { catalog } = planOf({
      Product2: LETTERS,
      PricebookEntry: 'Product2Id,UnitPrice\nb,10\nc,10\nd,80',
      '~ProductOption': `~ConfiguredSKU,~OptionalSKU,~Type,~Quantity,~QuantityEditable,~MaxQuantity,~Selected,~Bundled,~UnitPrice
        a,b,Component,2,false,,true,true,\na,c,Accessory,1,true,5,false,false,\na,d,Related Product,1,false,,false,false,60`,
    });
    expect(catalog.bundles[0]!.definition.groups[0]!.options).toMatchObject([
      { sku: 'B', min_quantity: 2, max_quantity: 2, default_quantity: 2, multiplies: true, promotion_pct: '100' },
      { sku: 'C', min_quantity: 1, max_quantity: 5, default_quantity: 0, multiplies: false, promotion_pct: '0' },
      { sku: 'D', multiplies: false, promotion_pct: '25' },
    ]);
  });

  test.each([
    ['a dependency', 'b,c,Dependency,', ['B', 'BD']],
    ['an exclusion', 'b,c,Exclusion,', ['BC', 'BCD']],
    ['dependencies in one group', 'b,c,Dependency,g\nb,d,Dependency,g', ['B', 'BC', 'BD']],
    ['dependencies in no group', 'b,c,Dependency,\nb,d,Dependency,', ['B']],
  ])('%s refuses the right choices', (_kind, rows, refused) => {
    const { catalog } = planOf({
      Product2: LETTERS,
      '~ProductOption': 'Id,~ConfiguredSKU,~OptionalSKU\nb,a,b\nc,a,c\nd,a,d',
      '~OptionConstraint': `~ConstrainedOption,~ConstrainingOption,~Type,~OptionConstraintGroup\n${rows}`,
    });
    const engine = configurator(toModel(catalog.bundles[0]!.definition));
    const isRefused = (skus: string) =>
      engine.check(Object.fromEntries(skus.split('').map((sku) => [sku, 1]))).length > 0;
    expect(['', 'B', 'C', 'D', 'BC', 'BD', 'CD', 'BCD'].filter(isRefused)).toEqual(refused);
  });
});

test('a contract waits for the catalog admin, so that it is not imported without some of its products', () => {
  const files = {
    Product2: LETTERS,
    Contract: 'Id,AccountId,StartDate,ContractTerm\nk,Sampleton,2027-01-01,12',
    '~Subscription': '~Contract,~Product,~Quantity,~NetPrice,~ProrateMultiplier\nk,a,1,10,1\nk,b,1,10,1',
  };
  const known = { sku: 'A', calendar: 'ONE_TIME', delivery_type: 'SERVICE', percent_of_parent: false, currencies: [] };
  const target = { ...emptyTarget('2027-01-15'), products: new Map([['A', known]]) };
  expect(planOf(files, {}, target).changes.contracts).toHaveLength(2);
  const { changes, entries } = planOf(files, {}, { ...target, parts: ['deals'] });
  expect(changes.contracts).toEqual([]);
  expect(entries.find(({ object }) => object === 'Contract')!.reason).toContain('catalog admin');
});

describe('the price check', () => {
  const proofOf = (line: Record<string, string | number>) =>
    planOf({
      Product2: 'Id,Name,~SubscriptionPricing,~SubscriptionTerm\na,A,Fixed Price,12',
      '~QuoteLine': `~Product,~Quantity,~ListPrice,${Object.keys(line)
        .map((name) => `~${name}`)
        .join()}\na,7,1200,${Object.values(line).join()}`,
    }).proof;

  test.each([
    { ProrateMultiplier: 1.0833, NetPrice: 1300 },
    { ProrateMultiplier: 3, Discount: 12.5, PartnerDiscount: 20, DistributorDiscount: 5, NetPrice: 2394 },
    { ProrateMultiplier: 2, AdditionalDiscountAmount: 100, NetPrice: 2300 },
    { ProrateMultiplier: 0.274, StartDate: '2027-01-01', EndDate: '2027-04-10', NetPrice: 328.77 },
  ])('agrees on %o', (line) => {
    expect(proofOf(line)).toEqual({ lines: 1, equal: 1, differences: [] });
  });

  test('names the first step at which the prices part', () => {
    const stored = {
      ProratedListPrice: 1200,
      RegularPrice: 1200,
      CustomerPrice: 1080,
      PartnerPrice: 840,
      NetPrice: 840,
    };
    expect(proofOf({ Discount: 10, PartnerDiscount: 20, ...stored }).differences).toMatchObject([
      { step: 'Partner price', salesforce: '840.00', headroom: '864.00' },
    ]);
  });

  test('counts a line that Headroom would refuse as one that differs', () => {
    expect(proofOf({ ProrateMultiplier: 10, NetPrice: 12_000 })).toMatchObject({
      equal: 0,
      differences: [{ step: 'Not priced' }],
    });
  });
});

test('whatever a cell holds, each record is accounted for once and nothing throws', () => {
  const files = {
    Product2:
      'Id,Name,ProductCode,~SubscriptionPricing,~SubscriptionTerm,~DiscountSchedule\na,A,A,,,\nb,B,B,Fixed Price,12,s',
    PricebookEntry: 'Product2Id,UnitPrice,CurrencyIsoCode\na,10,USD\nb,20,USD',
    '~DiscountSchedule': 'Id,~DiscountUnit\ns,Amount',
    '~DiscountTier': '~Schedule,~LowerBound,~UpperBound,~DiscountAmount\ns,2,9,1',
    '~Cost': '~Product,~UnitCost\nb,4',
    '~ProductFeature': 'Id,Name,~ConfiguredSKU,~MinOptionCount,~MaxOptionCount\nf,F,a,1,1',
    '~ProductOption': '~ConfiguredSKU,~OptionalSKU,~Feature,~Quantity,~Discount,~UnitPrice\na,b,f,1,5,18',
    Contract: 'Id,AccountId,StartDate,ContractTerm\nk,Sampleton,2027-01-01,24',
    '~Subscription': '~Contract,~Product,~Quantity,~NetPrice,~ProrateMultiplier,~EndDate\nk,b,3,40,2,2028-12-31',
    '~Quote':
      'Id,~Opportunity2,~SubscriptionTerm,~CustomerDiscount,CurrencyIsoCode,~StartDate,~EndDate\nq,Deal,12,5,USD,2027-01-01,2027-07-20',
    '~QuoteLine':
      '~Quote,~Product,~Quantity,~ProrateMultiplier,~DefaultSubscriptionTerm,~ListPrice,~AdditionalDiscountAmount,~NetPrice\nq,b,3,0.55,12,20,1,19',
  };
  const ODD = ['', '0', '-1', '0.00001', '1E-20', '1.5', '101', '1E20', '9999-12-31', 'constructor'];
  const count = planOf(files).entries.length;
  for (const [name, text] of Object.entries(files)) {
    const rows = text.split('\n');
    const cells = rows.at(-1)!.split(',');
    for (const row of cells.flatMap((_, place) => ODD.map((odd) => cells.with(place, odd).join()))) {
      expect(
        () => expect(planOf({ ...files, [name]: rows.with(-1, row).join('\n') }).entries).toHaveLength(count),
        `${name}: ${row}`,
      ).not.toThrow();
    }
  }
});
