import { decimalOf } from '../../../src/core/features/crm/read-value.ts';
import { PRICE_SCALE, sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import { findRow, type Org, type Row, rowsOf } from '../org/org.ts';
import type { ObjectName } from '../org/schema.ts';
import { Refusal } from './refusal.ts';

/** Checks a row that is about to be saved, and gives it as it will be stored. `given` is what the caller sent. */
type Rule = (org: Org, row: Row, given: Record<string, unknown>, before: Row | undefined) => Row;

const integrity = (message: string, field: string): Refusal =>
  new Refusal('FIELD_INTEGRITY_EXCEPTION', message, { fields: [field] });

export function lineItemsOf(org: Org, opportunityId: unknown): Row[] {
  return rowsOf(org, 'OpportunityLineItem').filter(({ OpportunityId }) => OpportunityId === opportunityId);
}

const sameCurrency = (org: Org, left: Row, right: Row): boolean =>
  !org.isMultiCurrency || (left.CurrencyIsoCode ?? 'USD') === (right.CurrencyIsoCode ?? 'USD');

const opportunity: Rule = (org, row, _given, before) => {
  const saved = { ...row, IsClosed: String(row.StageName).startsWith('Closed') };
  if (!before || lineItemsOf(org, row.Id).length === 0) return saved;
  const changed = ['CurrencyIsoCode', 'Pricebook2Id'].find((name) => row[name] !== before[name]);
  if (changed) throw integrity('This cannot change while the opportunity has products.', changed);
  return { ...saved, Amount: before.Amount };
};

const priceBookEntry: Rule = (org, row, _given, before) => {
  if (before) return row;
  const siblings = rowsOf(org, 'PricebookEntry').filter(
    (entry) => entry.Product2Id === row.Product2Id && sameCurrency(org, entry, row),
  );
  if (siblings.some(({ Pricebook2Id }) => Pricebook2Id === row.Pricebook2Id)) {
    throw integrity('The price book already has this product in this currency.', 'Product2Id');
  }
  if (![row, ...siblings].some(({ Pricebook2Id }) => findRow(org, 'Pricebook2', Pricebook2Id)?.IsStandard)) {
    throw new Refusal('STANDARD_PRICE_NOT_DEFINED', 'The product needs a standard price first.');
  }
  return row;
};

const lineItem: Rule = (org, row, given, before) => {
  const entry = findRow(org, 'PricebookEntry', row.PricebookEntryId);
  const parent = findRow(org, 'Opportunity', row.OpportunityId);
  if (!entry?.IsActive || !parent) throw integrity('The price book entry is inactive.', 'PricebookEntryId');
  if (entry.Pricebook2Id !== parent.Pricebook2Id || !sameCurrency(org, entry, parent)) {
    throw integrity('The entry is not in the opportunity’s price book and currency.', 'PricebookEntryId');
  }
  const prices = ['UnitPrice', 'TotalPrice'].filter((name) => given[name] != null);
  if (prices.length > 1 || (prices.length === 0 && !before)) {
    throw integrity('Give exactly one of UnitPrice and TotalPrice.', 'UnitPrice');
  }
  const quantity = Number(row.Quantity);
  if (quantity === 0) throw integrity('The quantity must not be zero.', 'Quantity');
  const price =
    prices[0] === 'TotalPrice'
      ? { UnitPrice: Number((Number(row.TotalPrice) / quantity).toFixed(2)) }
      : { TotalPrice: Number((Number(row.UnitPrice) * quantity).toFixed(2)) };
  return { ...row, ...price, Product2Id: entry.Product2Id };
};

export const RECORD_RULES: Partial<Record<ObjectName, Rule>> = {
  Opportunity: opportunity,
  PricebookEntry: priceBookEntry,
  OpportunityLineItem: lineItem,
};

/** An opportunity's amount is the sum of its line items. */
export function rollUpAmount(org: Org, opportunityId: unknown, now: string): void {
  const parent = findRow(org, 'Opportunity', opportunityId);
  if (!parent) return;
  const totals = lineItemsOf(org, parent.Id).map(({ TotalPrice }) => decimalOf(Number(TotalPrice)));
  const Amount = Number(sumDecimals(totals, PRICE_SCALE));
  org.tables.Opportunity[parent.Id] = { ...parent, Amount, LastModifiedDate: now };
}
