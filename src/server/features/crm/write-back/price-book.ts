import type { CrmProduct } from '../../../../core/features/crm/line-items.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import type { Connection } from '../salesforce/connection.ts';
import { findField } from '../salesforce/describe.ts';
import { failedWith } from '../salesforce/failures.ts';
import { query, queryEach } from '../salesforce/query.ts';
import { NOTHING, soql } from '../salesforce/soql.ts';
import { insertRecords } from '../salesforce/write.ts';
import { KEY_FIELD } from './read-target.ts';

const MAX_NAMED = 10;

export interface PriceBook {
  id: string;
  /** Absent in an org with a single currency. */
  currency: string | undefined;
}

interface Entry {
  Id: string;
  IsActive: boolean;
  Product2Id: string;
  Product2: { ProductCode: string };
}

/** By product code in lower case, as SOQL matches codes without regard to case. */
type ByCode<Value> = Map<string, Value>;
export const keyOf = ({ code }: Pick<CrmProduct, 'code'>): string => code.toLowerCase();
const codesOf = (products: CrmProduct[]): string[] => products.map(({ code }) => code);

function named(products: CrmProduct[]): string {
  const more = products.length > MAX_NAMED ? [`${products.length - MAX_NAMED} more`] : [];
  return listOf([...codesOf(products.slice(0, MAX_NAMED)), ...more]);
}

export async function standardPriceBookId(connection: Connection): Promise<string> {
  const [book] = await query<{ Id: string }>(connection, soql`SELECT Id FROM Pricebook2 WHERE IsStandard = true`);
  if (!book) throw new AppError('REFUSED', 'The integration user cannot see the standard price book.');
  return book.Id;
}

async function findEntries(connection: Connection, book: PriceBook, products: CrmProduct[]): Promise<ByCode<Entry>> {
  const inCurrency = book.currency ? soql`AND CurrencyIsoCode = ${book.currency}` : NOTHING;
  const entries = await queryEach<Entry>(
    connection,
    codesOf(products),
    (codes) => soql`SELECT Id, IsActive, Product2Id, Product2.ProductCode FROM PricebookEntry
      WHERE Pricebook2Id = ${book.id} AND Product2.ProductCode IN ${codes} ${inCurrency}`,
  );
  // Where products share a code, an active entry wins.
  const activeLast = entries.sort((a, b) => Number(a.IsActive) - Number(b.IsActive));
  return new Map(activeLast.map((entry) => [keyOf({ code: entry.Product2.ProductCode }), entry]));
}

export async function productRecord(connection: Connection, { code, name, family }: CrmProduct): Promise<object> {
  // The key is unique, so two syncs at once cannot both create a product.
  const hasKey = await findField(connection, 'Product2', KEY_FIELD);
  return { Name: name, ProductCode: code, Family: family, IsActive: true, ...(hasKey && { [KEY_FIELD]: code }) };
}

export function entryRecord({ id, currency }: PriceBook, product: CrmProduct, Product2Id: string | undefined): object {
  return {
    Pricebook2Id: id,
    Product2Id,
    CurrencyIsoCode: currency,
    UnitPrice: Number(product.list_price),
    IsActive: true,
  };
}

async function findOrCreateProducts(connection: Connection, products: CrmProduct[]): Promise<ByCode<string>> {
  const found = await queryEach<{ Id: string; ProductCode: string }>(
    connection,
    codesOf(products),
    (codes) => soql`SELECT Id, ProductCode FROM Product2 WHERE ProductCode IN ${codes}`,
  );
  const ids = new Map(found.map(({ Id, ProductCode }) => [keyOf({ code: ProductCode }), Id]));
  const missing = products.filter((product) => !ids.has(keyOf(product)));
  const records = await Promise.all(missing.map((product) => productRecord(connection, product)));
  const created = await insertRecords(connection, 'Product2', records);
  missing.forEach((product, index) => ids.set(keyOf(product), created[index] ?? ''));
  return ids;
}

/** A product needs a standard price before it may enter any other price book. */
async function createEntries(connection: Connection, book: PriceBook, products: CrmProduct[]): Promise<void> {
  const standard = { ...book, id: await standardPriceBookId(connection) };
  const standardEntries = await findEntries(connection, standard, products);
  const unpriced = products.filter((product) => !standardEntries.has(keyOf(product)));
  const productIds = await findOrCreateProducts(connection, unpriced);
  const entryIn = (target: PriceBook, product: CrmProduct): object =>
    entryRecord(target, product, standardEntries.get(keyOf(product))?.Product2Id ?? productIds.get(keyOf(product)));
  await insertRecords(
    connection,
    'PricebookEntry',
    unpriced.map((product) => entryIn(standard, product)),
  );
  if (book.id === standard.id) return;
  await insertRecords(
    connection,
    'PricebookEntry',
    products.map((product) => entryIn(book, product)),
  );
}

/** An active entry for each product, by its `keyOf`. What is missing is created if that is allowed, or else named. */
export async function priceBookEntries(
  connection: Connection,
  book: PriceBook,
  wanted: CrmProduct[],
  mayCreate: boolean,
): Promise<ByCode<{ Id: string }>> {
  const products = [...new Map(wanted.map((product) => [keyOf(product), product])).values()];
  for (let round = 1; ; round++) {
    const entries = await findEntries(connection, book, products);
    const inactive = products.filter((product) => entries.get(keyOf(product))?.IsActive === false);
    const missing = products.filter((product) => !entries.has(keyOf(product)));
    const where = `The opportunity’s price book has no active ${book.currency ? `${book.currency} ` : ''}entry for`;
    if (inactive.length > 0) throw new AppError('REFUSED', `${where} ${named(inactive)}. Activate it in Salesforce.`);
    if (missing.length === 0) return entries;
    if (!mayCreate || round > 3) throw new AppError('REFUSED', `${where} ${named(missing)}. Add it in Salesforce.`);
    await createEntries(connection, book, missing).catch((error: unknown) => {
      // Another sync may just have created the same, which the next round finds.
      if (round === 3 || !failedWith(error, 'DUPLICATE_VALUE', 'FIELD_INTEGRITY_EXCEPTION')) throw error;
    });
  }
}
