import { groupBy } from '../../../foundation/collections/group-by.ts';
import { CURRENCY_CODES, isCurrency } from '../../../foundation/money/currencies.ts';
import type { Tiers } from '../../../reference/pricing/model/types.ts';
import { PARTS } from '../cpq-import.ts';
import type { SourceRecord } from '../source/objects.ts';
import { isPositive, isPrice } from './figures.ts';
import { currencyOf, type Planning, takeIfChanged } from './planning.ts';
import { otherMethodOf, perCalendar, type PlannedProduct, type Products } from './products.ts';
import { isInAmounts, notesOnSchedule, tiersBySchedule, tiersOf } from './tiers.ts';

type PriceEntry = SourceRecord<'PricebookEntry'>;

export interface Price {
  sku: string;
  currency_code: string;
  list_price: string;
  tiers?: Tiers;
}

/** Until the admin has chosen, the standard price book is read, or else the one with the most entries. */
function entriesOfChosenBook({ records, choices, findings, ledger }: Planning): PriceEntry[] {
  const books = Array.from(
    groupBy(records.PricebookEntry, ({ Pricebook2Id }) => Pricebook2Id),
    ([book, entries]) => ({
      book,
      entries,
      name: book?.Name ?? book?.id ?? 'No price book',
    }),
  ).sort(
    (left, right) =>
      Number(right.book?.IsStandard ?? false) - Number(left.book?.IsStandard ?? false) ||
      right.entries.length - left.entries.length,
  );
  const options = books.map(({ name }) => ({ value: name.slice(0, 200), label: name }));
  if (books.length > 1)
    findings.ask({ name: 'price_book', message: 'Which price book holds the list prices?', options });
  const chosen = books.find(({ name }) => name.slice(0, 200) === choices.price_book) ?? books[0];
  if (chosen?.book) ledger.carry(chosen.book);
  return chosen?.entries ?? [];
}

export function askForCurrency({ records, findings }: Planning): void {
  const { PricebookEntry, SBQQ__Cost__c, Contract, SBQQ__Quote__c } = records;
  if ([PricebookEntry, SBQQ__Cost__c, Contract, SBQQ__Quote__c].flat().every(({ CurrencyIsoCode }) => CurrencyIsoCode))
    return;
  const options = CURRENCY_CODES.map((code) => ({ value: code, label: code }));
  findings.ask({ name: 'currency', message: 'Which currency does the source use?', options });
}

function whyNotPriced(entry: PriceEntry, product: PlannedProduct, currency: string): string | undefined {
  const method = otherMethodOf(product.source);
  if (entry.IsActive === false) return 'It is inactive.';
  if (product.percent_of_parent) return 'Support is priced from the line that it covers.';
  if (entry.Product2Id !== product.source)
    return `${product.sku} takes the prices of the product that this one was merged with.`;
  if (method && !isPositive(entry.UnitPrice))
    return `Salesforce prices the product by ${method} and not by this entry. Give it a list price in Headroom.`;
  if (!isCurrency(currency)) return currency ? `${currency} is not a currency.` : 'Its currency is not known yet.';
  return entry.UnitPrice && isPrice(perCalendar(product, entry.UnitPrice))
    ? undefined
    : 'Its price is missing, negative or too large.';
}

/** Gives every price that carries over, and those of them that are to be stored. */
export function planPrices(planning: Planning, products: Products): { prices: Price[]; changes: Price[] } {
  const { records, target, ledger } = planning;
  const tierRecords = tiersBySchedule(records);
  const prices = new Map<string, Price>();
  const changes: Price[] = [];
  const entries = entriesOfChosenBook(planning);
  const hasOneCurrency = new Set(entries.map((entry) => currencyOf(planning, entry))).size === 1;

  function tiersFor(entry: PriceEntry, product: PlannedProduct): Tiers | undefined {
    const schedule = product.source.DiscountSchedule;
    if (!schedule) return undefined;
    const own = tierRecords.get(schedule) ?? [];
    const isUsable = hasOneCurrency || !isInAmounts(schedule);
    const tiers = isUsable
      ? tiersOf(schedule, own, entry.UnitPrice ?? '0', (amount) => perCalendar(product, amount))
      : undefined;
    if (tiers) {
      ledger.carry(schedule, ...notesOnSchedule(schedule, tiers));
      for (const tier of own) ledger.carry(tier);
    } else if (own.length > 0) {
      const why = isUsable
        ? 'its tiers overlap, are too many or give a price below zero'
        : 'its amounts cannot serve several currencies';
      ledger.carry(entry, `It has no tiers. Its discount schedule is not imported, because ${why}.`);
    }
    return tiers;
  }

  function plan(entry: PriceEntry): void {
    const product = products.get(entry.Product2Id);
    if (!product) return ledger.leaveOut(entry, 'Its product is not imported.');
    const { sku, known } = product;
    const currency_code = currencyOf(planning, entry);
    const key = `price ${currency_code} ${sku}`;
    const reason = whyNotPriced(entry, product, currency_code);
    if (reason) return ledger.leaveOut(entry, reason);
    if (prices.has(key)) return ledger.leaveOut(entry, `An earlier entry gives ${sku} its ${currency_code} price.`);
    if (known?.currencies.includes(currency_code) && !target.imported.has(key)) {
      return ledger.leaveOut(entry, `${sku} already has a ${currency_code} price that was set in Headroom.`);
    }
    const price = {
      sku,
      currency_code,
      list_price: perCalendar(product, entry.UnitPrice ?? '0'),
      tiers: tiersFor(entry, product),
    };
    prices.set(key, price);
    const method = otherMethodOf(product.source);
    ledger.carry(
      entry,
      method && `Salesforce prices the product by ${method}, but Headroom charges this price for each unit. Check it.`,
    );
    if (!takeIfChanged(planning, key, price)) return;
    if (target.parts.includes('catalog')) return void changes.push(price);
    planning.remembered.delete(key);
    ledger.leaveOut(entry, PARTS.catalog.withheld);
  }

  for (const entry of entries) plan(entry);
  return { prices: [...prices.values()], changes };
}
