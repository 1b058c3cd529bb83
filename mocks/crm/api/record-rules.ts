import { decimalOf } from '../../../src/core/features/crm/read-value.ts';
import { PRICE_SCALE, sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import type { Session } from '../org/crm.ts';
import { findRow, type Org, recordId, type Row, rowsOf, stagesOf } from '../org/org.ts';
import { hasRight, recordTypesOf } from '../org/rights.ts';
import type { ObjectName } from '../org/schema.ts';
import { Refusal } from './refusal.ts';

/** Checks a row that is about to be saved, and gives it as it will be stored. `given` is what the caller sent. */
type Rule = (session: Session, row: Row, given: Record<string, unknown>, before: Row | undefined) => Row;

const integrity = (message: string, field: string): Refusal =>
  new Refusal('FIELD_INTEGRITY_EXCEPTION', message, { fields: [field] });

export function lineItemsOf(org: Org, opportunityId: unknown): Row[] {
  return rowsOf(org, 'OpportunityLineItem').filter(({ OpportunityId }) => OpportunityId === opportunityId);
}

const sameCurrency = (org: Org, left: Row, right: Row): boolean =>
  !org.isMultiCurrency || (left.CurrencyIsoCode ?? 'USD') === (right.CurrencyIsoCode ?? 'USD');

export function outcomeOf(stage: unknown): { IsClosed: boolean; IsWon: boolean } {
  return { IsClosed: String(stage).startsWith('Closed'), IsWon: stage === 'Closed Won' };
}

const opportunity: Rule = (session, row, given, before) => {
  const { org } = session.crm;
  const available = recordTypesOf(session).map(({ Id }) => Id);
  if (given.RecordTypeId && !available.includes(given.RecordTypeId as string)) {
    const message = "Record Type ID: this ID value isn't valid for the user";
    throw new Refusal('INVALID_CROSS_REFERENCE_KEY', message, { fields: ['RecordTypeId'] });
  }
  const RecordTypeId = row.RecordTypeId ?? (before ? undefined : available[0]);
  if (RecordTypeId && given.StageName && !stagesOf(org, RecordTypeId).includes(given.StageName as string)) {
    const message = `Stage: bad value for restricted picklist field: ${given.StageName as string}`;
    throw new Refusal('INVALID_OR_NULL_FOR_RESTRICTED_PICKLIST', message, { fields: ['StageName'] });
  }
  const saved = { ...row, RecordTypeId, ...outcomeOf(row.StageName) };
  if (!before || lineItemsOf(org, row.Id).length === 0) return saved;
  const changed = ['CurrencyIsoCode', 'Pricebook2Id'].find((name) => row[name] !== before[name]);
  if (changed) throw integrity('This cannot change while the opportunity has products.', changed);
  return { ...saved, Amount: before.Amount };
};

const priceBookEntry: Rule = ({ crm: { org } }, row, _given, before) => {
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

function checkSchedules(row: Row, before: Row): void {
  if ((before.HasRevenueSchedule || before.HasQuantitySchedule) && row.Quantity !== before.Quantity) {
    throw integrity('invalid quantity change on opportunity line item', 'Quantity');
  }
  if (before.HasRevenueSchedule && row.TotalPrice !== before.TotalPrice) {
    throw integrity('invalid total price change on opportunity line item', 'TotalPrice');
  }
}

const lineItem: Rule = (session, row, given, before) => {
  const { org } = session.crm;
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
  const saved: Row = { ...row, Product2Id: entry.Product2Id };
  if (prices[0] === 'TotalPrice') saved.UnitPrice = Number((Number(row.TotalPrice) / quantity).toFixed(2));
  else if (prices[0] || quantity !== before?.Quantity) {
    saved.TotalPrice = Number((Number(row.UnitPrice) * quantity).toFixed(2));
  }
  if (prices[0] && saved.UnitPrice !== entry.UnitPrice && !hasRight(session, 'EditOppLineItemUnitPrice')) {
    throw integrity('User may not specify unit price different from list price', 'UnitPrice');
  }
  if (before) checkSchedules(saved, before);
  return saved;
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

function markScheduled(org: Org, { OpportunityLineItemId, Type }: Row): void {
  const line = findRow(org, 'OpportunityLineItem', OpportunityLineItemId);
  if (!line) return;
  const flags = { HasRevenueSchedule: Type !== 'Quantity', HasQuantitySchedule: Type !== 'Revenue' };
  org.tables.OpportunityLineItem[line.Id] = { ...line, ...flags };
}

/** Salesforce also stores each partnership the other way round, with the customer as the partner's partner. */
function addReversePartner(org: Org, { OpportunityId, Role }: Row): void {
  const Id = recordId('OpportunityPartner', ++org.lastSerial);
  const AccountToId = findRow(org, 'Opportunity', OpportunityId)?.AccountId;
  org.tables.OpportunityPartner[Id] = { Id, OpportunityId, AccountToId, Role };
}

/** What saving a row does to other rows. */
export const AFTER_SAVE: Partial<Record<ObjectName, (org: Org, row: Row, now: string) => void>> = {
  OpportunityLineItem: (org, { OpportunityId }, now) => rollUpAmount(org, OpportunityId, now),
  OpportunityLineItemSchedule: markScheduled,
  OpportunityPartner: addReversePartner,
};
