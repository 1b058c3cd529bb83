import { addDays, addMonths } from '../../../src/core/foundation/time/dates.ts';
import { DEMO_ACCOUNTS } from '../company/accounts.ts';
import type { AddRecord } from './add-record.ts';
import type { ProductIds } from './catalog.ts';

/** `start` is the first day of the running contracts. A subscription's price is for one unit and its whole term. */
export function addCpqContracts(add: AddRecord, products: ProductIds, start: string): void {
  function contract(
    ContractNumber: string,
    AccountId: string,
    CurrencyIsoCode: string,
    StartDate: string,
    ContractTerm: number,
  ): string {
    const EndDate = addDays(addMonths(StartDate, ContractTerm), -1);
    return add('Contract', {
      ContractNumber,
      AccountId,
      CurrencyIsoCode,
      StartDate,
      EndDate,
      ContractTerm,
      Status: 'Activated',
    });
  }
  let count = 0;
  const subscribe = (
    Contract: string,
    Product: string,
    Quantity: number,
    NetPrice: number,
    ProrateMultiplier: number,
    fields?: object,
  ): string =>
    add('SBQQ__Subscription__c', {
      Name: `SUB-000${++count}`,
      Contract,
      Product,
      Quantity,
      NetPrice,
      ProrateMultiplier,
      ...fields,
    });

  const sampleton = contract('00000101', DEMO_ACCOUNTS.sampleton.id, 'USD', start, 24);
  const amended = { StartDate: addMonths(start, 6) };
  const RevisedSubscription = subscribe(sampleton, products.agent, 250, 77.76, 2);
  subscribe(sampleton, products.feed, 2, 2160, 2);
  subscribe(sampleton, products.agent, -50, 58.32, 1.5, { ...amended, RevisedSubscription });
  subscribe(sampleton, products.logs, 4, 602.1, 18, amended);

  subscribe(contract('00000102', DEMO_ACCOUNTS.musterwerke.id, 'EUR', start, 12), products.agent, 600, 26.27, 1, {
    PartnerDiscount: 20,
    DistributorDiscount: 5,
  });
  subscribe(
    contract('00000087', DEMO_ACCOUNTS.fictive.id, 'USD', addMonths(start, -24), 12),
    products.feed,
    1,
    1200,
    1,
  );
}

type Waterfall = [list: number, prorated: number, regular: number, customer: number, partner: number, net: number];
type Line = [product: keyof ProductIds, quantity: number, multiplier: number, prices: Waterfall, fields?: object];

const DIRECT_LINES: Line[] = [
  ['gateway', 2, 1, [4800, 4800, 4800, 4320, 4320, 4320]],
  ['copper', 2, 1, [240, 240, 240, 216, 216, 216]],
  ['rails', 2, 1, [0, 0, 0, 0, 0, 0], { Bundled: true }],
  ['feed', 2, 2, [1200, 2400, 2400, 2160, 2160, 2160]],
  ['agent', 250, 2, [48, 96, 86.4, 77.76, 77.76, 77.76]],
];
const TWO_TIER_LINES: Line[] = [
  ['agent', 600, 1, [43.2, 43.2, 34.56, 34.56, 27.65, 26.27]],
  ['siteSetup', 1, 1, [2160, 2160, 2160, 2052, 1641.6, 1559.52], { Discount: 5 }],
];
const DRAFT_LINES: Line[] = [
  ['logs', 4, 18, [33.45, 602.1, 602.1, 602.1, 602.1, 602.1]],
  ['archive', 1, 0.5, [2700, 1350, 1350, 1350, 1350, 1350]],
  // The price rule has lowered this one.
  ['feed', 1, 1.5, [1200, 1800, 1500, 1500, 1500, 1500]],
];

export function addCpqQuotes(
  add: AddRecord,
  products: ProductIds,
  start: string,
  opportunities: Record<'direct' | 'twoTier', string>,
): void {
  let count = 0;
  function quote(Name: string, fields: object, lines: Line[]): void {
    const Quote = add('SBQQ__Quote__c', {
      Name,
      CreatedDate: `${addDays(start, -12)}T10:00:00.000+0000`,
      StartDate: start,
      ...fields,
    });
    for (const [index, [product, Quantity, ProrateMultiplier, prices, own]] of lines.entries()) {
      const [ListPrice, ProratedListPrice, RegularPrice, CustomerPrice, PartnerPrice, NetPrice] = prices;
      add('SBQQ__QuoteLine__c', {
        Name: `QL-${String(++count).padStart(4, '0')}`,
        Quote,
        Number: index + 1,
        Product: products[product],
        Quantity,
        ProrateMultiplier,
        ...{ ListPrice, ProratedListPrice, RegularPrice, CustomerPrice, PartnerPrice, NetPrice },
        NetTotal: Math.round(NetPrice * Quantity * 100) / 100,
        ...own,
      });
    }
  }
  const direct = { Opportunity2: opportunities.direct, CurrencyIsoCode: 'USD' };
  const twoTier = {
    Opportunity2: opportunities.twoTier,
    CurrencyIsoCode: 'EUR',
    PartnerDiscount: 20,
    DistributorDiscount: 5,
  };
  const ordered = { Status: 'Accepted', Ordered: true };
  quote('SQ-00311', { ...direct, ...ordered, SubscriptionTerm: 24, CustomerDiscount: 10 }, DIRECT_LINES);
  quote('SQ-00327', { ...twoTier, ...ordered, SubscriptionTerm: 12 }, TWO_TIER_LINES);
  quote('SQ-00342', { ...direct, Status: 'Draft', SubscriptionTerm: 18 }, DRAFT_LINES);
}
