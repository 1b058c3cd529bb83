import { groupBy } from '../../../foundation/collections/group-by.ts';
import { decimalsOf, isCurrency } from '../../../foundation/money/currencies.ts';
import { MAX_MONTHS } from '../../../reference/pricing/model/types.ts';
import type { LegacyRow } from '../../contracts/import-operations.ts';
import type { SourceRecord } from '../source/objects.ts';
import { MAX_NUMBER_LENGTH, rowsToStore } from './deals.ts';
import { byNumber, isPercent, scaled, wholeOf } from './figures.ts';
import { currencyOf, dealKey, type Planning } from './planning.ts';
import { monthsOf, type Products } from './products.ts';

type Quote = SourceRecord<'SBQQ__Quote__c'>;
type Line = SourceRecord<'SBQQ__QuoteLine__c'>;
type LineValues = Pick<LegacyRow, 'sku' | 'quantity' | 'amount' | 'description' | 'unit_price' | 'discount_pct'>;

const STATUSES = new Map<string, LegacyRow['status']>([
  ['approved', 'APPROVED'],
  ['presented', 'APPROVED'],
  ['accepted', 'ACCEPTED'],
  ['rejected', 'REJECTED'],
  ['denied', 'REJECTED'],
]);

/** A quote without a term of its own takes that of its longest subscription line. */
function monthsOfQuote({ SubscriptionTerm }: Quote, lines: readonly Line[]): number | undefined {
  const ofLine = ({ Product, DefaultSubscriptionTerm, ProrateMultiplier = '1' }: Line): number =>
    Product?.SubscriptionPricing
      ? Number(monthsOf(DefaultSubscriptionTerm ?? Product.SubscriptionTerm)) * Number(ProrateMultiplier)
      : 0;
  const months = SubscriptionTerm
    ? Number(monthsOf(SubscriptionTerm))
    : lines.reduce((most, line) => Math.max(most, ofLine(line)), 0);
  return Math.min(MAX_MONTHS, Math.round(months)) || undefined;
}

function valuesOf({ ledger }: Planning, line: Line, products: Products, currency: string): LineValues | undefined {
  const { Product, Quantity = '1', NetPrice, NetTotal, ProratedListPrice, Discount } = line;
  const total = NetTotal ?? (NetPrice && scaled(NetPrice, Quantity));
  const [sku, quantity] = [
    products.get(Product)?.sku ?? Product?.ProductCode?.slice(0, 100),
    wholeOf(scaled(Quantity, 1, 1, 0)),
  ];
  if (line.Optional) return ledger.leaveOut(line, "It is optional, so it is not part of the quote's total.");
  if (!sku || total === undefined || quantity === undefined)
    return ledger.leaveOut(line, 'It needs a product, a quantity and a net price.');
  ledger.carry(
    line,
    wholeOf(Quantity) === undefined && 'Its quantity is rounded to a whole number. Its amount is as it was.',
  );
  return {
    sku,
    quantity,
    description: Product?.Name,
    amount: scaled(total, 1, 1, decimalsOf(currency)),
    unit_price: ProratedListPrice && scaled(ProratedListPrice),
    discount_pct: Discount && isPercent(Discount) ? scaled(Discount) : undefined,
  };
}

/** Gives the rows for the import of legacy quotes. */
export function planQuotes(planning: Planning, products: Products): LegacyRow[] {
  const { records, ledger, target } = planning;
  return [...groupBy(records.SBQQ__QuoteLine__c, ({ Quote }) => Quote)].flatMap(([quote, lines]) => {
    if (!quote) return [];
    const leaveOut = (reason: string): LegacyRow[] => ledger.leaveOut([quote, ...lines], reason) ?? [];
    const {
      Name: number = quote.id,
      Opportunity2: opportunity,
      Status = '',
      Ordered,
      CreatedDate = quote.StartDate,
    } = quote;
    const currency_code = currencyOf(planning, quote);
    const known = Ordered ? 'COMPLETED' : STATUSES.get(Status.toLowerCase());
    if (!known && /draft|review|pending/i.test(Status))
      return leaveOut(
        `The quote's status is ${Status}, and an imported quote cannot be finished. Quote it again in Headroom.`,
      );
    if (!number || number.length > MAX_NUMBER_LENGTH || !opportunity)
      return leaveOut('The quote needs an opportunity, and a number of at most 40 characters.');
    if (!isCurrency(currency_code)) return leaveOut("The quote's currency is not known.");

    const values = lines.sort(byNumber).flatMap((line) => valuesOf(planning, line, products, currency_code) ?? []);
    if (values.length === 0) return [];
    ledger.carry(
      quote,
      !known && 'Headroom has no such status, so it is shown as approved.',
      !CreatedDate && 'It has no date, so it takes that of the import.',
    );
    const head = {
      number,
      opportunity,
      currency_code,
      status: known ?? 'APPROVED',
      months: monthsOfQuote(quote, lines),
    };
    const rows = values.map((line) => ({ row: 0, ...head, issued_on: CreatedDate ?? target.today, ...line }));
    const content = [head, ...values].map((part) => JSON.stringify(part)).sort();
    return rowsToStore(planning, { key: dealKey('quote', number), head: quote, lines, rows, content });
  });
}
