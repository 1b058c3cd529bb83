import { groupBy } from '../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { compareDecimals, sumDecimals } from '../../foundation/money/decimal.ts';
import { countOf } from '../../foundation/text/words.ts';
import { countedLines } from '../../quote/line.ts';
import type { Snapshot } from '../../quote/revisions/revision.ts';

/**
 * One atomic call holds five collections of 200 records. This many take at most three to insert and update, which
 * leaves two to delete.
 */
const MAX_LINE_ITEMS = 400;
const MAX_DESCRIPTION_LENGTH = 255;

export interface CrmProduct {
  code: string;
  name: string;
  family: string | null;
  list_price: string;
}

export interface LineItem {
  /** Stays the same from one sync to the next: the quote line's id, or the product's code for a sum. */
  id: string;
  product: CrmProduct;
  quantity: number;
  /** The net amount over the whole contract. */
  total: string;
  list_total: string;
  customer_total: string;
  description: string | null;
  section: string | null;
  start_date: string | null;
  /** Null for what is bought once. */
  end_date: string | null;
}

type Priced = Pick<Snapshot, 'lines' | 'basis' | 'result'>;

const ownProduct = (code: string, name: string, family: string | null = null): CrmProduct => ({
  code: `HEADROOM-${code}`,
  name,
  family,
  list_price: '0',
});
const ADJUSTMENT = ownProduct('ADJUSTMENT', 'Quote adjustment');
const CREDIT = ownProduct('CREDIT', 'Credit for units given back');
const WHOLE_QUOTE = ownProduct('QUOTE', 'Quoted products');
const familyProduct = ({ family }: CrmProduct): CrmProduct =>
  ownProduct(`FAMILY-${family}`, `${family} products`, family);

const NO_DETAILS = { description: null, section: null, start_date: null, end_date: null };

function itemsByLine({ lines, basis, result }: Priced): LineItem[] {
  const products = new Map(basis.products.map((product) => [product.sku, product]));
  const amounts = new Map(result.lines.map((line) => [line.id, line]));
  const countedLineOf = countedLines(lines);
  return lines.flatMap((line) => {
    const { id, sku, section = null } = line;
    const { name = sku, family = null, list_price = '0', calendar } = products.get(sku) ?? {};
    const { quantity = 1, quantities, ...counted } = countedLineOf(line);
    // A one-time product's yearly quantities add up, whereas a subscription's are the number in force in each year.
    const byYear = quantities ?? [quantity];
    const addsUp = products.get(counted.sku)?.calendar === 'ONE_TIME';
    const units = addsUp ? byYear.reduce((sum, count) => sum + count) : Math.max(...byYear);
    const { net = '0', list = '0', customer = '0' } = amounts.get(id) ?? {};
    // Salesforce refuses a quantity of zero.
    if (units === 0 && compareDecimals(net, '0') === 0) return [];
    return {
      id,
      product: { code: sku, name, family, list_price },
      quantity: units || 1,
      total: net,
      list_total: list,
      customer_total: customer,
      description: [section, quantities && `By year: ${quantities.join(', ')}`].filter(Boolean).join('. ') || null,
      section,
      start_date: counted.start_date ?? result.contract_start_date,
      end_date: calendar === 'ONE_TIME' ? null : (counted.end_date ?? result.contract_end_date),
    };
  });
}

function summed(items: LineItem[], currency: string, productOf: (product: CrmProduct) => CrmProduct): LineItem[] {
  const groups = groupBy(items, ({ product }) => productOf(product).code);
  return [...groups].flatMap(([id, group]) => {
    const sumOf = (amount: 'total' | 'list_total' | 'customer_total'): string =>
      sumDecimals(
        group.map((item) => item[amount]),
        decimalsOf(currency),
      );
    return group.slice(0, 1).map(({ product }) => ({
      ...NO_DETAILS,
      id,
      product: productOf(product),
      // Units of different products do not add up.
      quantity: productOf(product) === product ? group.reduce((sum, { quantity }) => sum + quantity, 0) : 1,
      total: sumOf('total'),
      list_total: sumOf('list_total'),
      customer_total: sumOf('customer_total'),
      description: `The sum of ${countOf(group.length, 'quote line')}`,
    }));
  });
}

/** An adjustment changes the net, and none of the prices before it. */
function adjustmentItem(total: string): LineItem {
  const amounts = { total, list_total: '0', customer_total: '0' };
  return { ...NO_DETAILS, ...amounts, id: ADJUSTMENT.code, product: ADJUSTMENT, quantity: 1 };
}

/** All the credits of a change are one item. It has no list total, since the quote's is that of the charges alone. */
function creditItems({ basis: { change }, result: { credit } }: Priced): LineItem[] {
  if (!change || !credit) return [];
  const skus = [...new Set(change.credits.map(({ sku }) => sku))];
  return [
    {
      ...NO_DETAILS,
      id: CREDIT.code,
      product: CREDIT,
      quantity: 1,
      total: credit.net,
      list_total: '0',
      customer_total: credit.customer,
      description:
        `${change.contract_number}: ${skus.length > 3 ? countOf(skus.length, 'product') : skus.join(', ')}`.slice(
          0,
          MAX_DESCRIPTION_LENGTH,
        ),
      start_date: change.effective_date,
      end_date: change.terms.contract_end_date,
    },
  ];
}

/** The quote as opportunity products that add up to its net: line by line if that fits, else by SKU, else by family. */
export function lineItemsOf(priced: Priced, max: number = MAX_LINE_ITEMS): LineItem[] {
  const { adjustment, currency_code } = priced.result;
  const extra = [
    ...creditItems(priced),
    ...(compareDecimals(adjustment, '0') === 0 ? [] : [adjustmentItem(adjustment)]),
  ];
  const byLine = itemsByLine(priced);
  let items = byLine;
  for (const productOf of [(product: CrmProduct) => product, familyProduct, () => WHOLE_QUOTE]) {
    if (items.length + extra.length > max) items = summed(byLine, currency_code, productOf);
  }
  return [...items, ...extra];
}
