import { groupBy } from '../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../foundation/money/currencies.ts';
import { compareDecimals, sumDecimals } from '../../foundation/money/decimal.ts';
import { countOf } from '../../foundation/text/words.ts';
import type { Snapshot } from '../../quote/revisions/revision.ts';

/**
 * One atomic call holds five collections of 200 records. Two insert, which leaves three to delete what was there,
 * with room for lines that were entered by hand.
 */
const MAX_LINE_ITEMS = 400;

export interface CrmProduct {
  code: string;
  name: string;
  family: string | null;
  list_price: string;
}

export interface LineItem {
  product: CrmProduct;
  quantity: number;
  /** The net amount over the whole contract. */
  total: string;
  description: string | null;
}

type Priced = Pick<Snapshot, 'lines' | 'basis' | 'result'>;

const ownProduct = (code: string, name: string, family: string | null = null): CrmProduct => ({
  code: `HEADROOM-${code}`,
  name,
  family,
  list_price: '0',
});
const ADJUSTMENT = ownProduct('ADJUSTMENT', 'Quote adjustment');
const WHOLE_QUOTE = ownProduct('QUOTE', 'Quoted products');
const familyProduct = ({ family }: CrmProduct): CrmProduct =>
  ownProduct(`FAMILY-${family}`, `${family} products`, family);

function itemsByLine({ lines, basis, result }: Priced): LineItem[] {
  const products = new Map(basis.products.map((product) => [product.sku, product]));
  const totals = new Map(result.lines.map(({ id, net }) => [id, net]));
  return lines.flatMap(({ id, sku, quantity = 1, quantities, section }) => {
    const { name = sku, family = null, list_price = '0', calendar } = products.get(sku) ?? {};
    // One-time products are bought anew each year, while a subscription's quantity is a level.
    const byYear = quantities ?? [quantity];
    const units = calendar === 'ONE_TIME' ? byYear.reduce((sum, count) => sum + count) : Math.max(...byYear);
    const total = totals.get(id) ?? '0';
    // Salesforce refuses a quantity of zero.
    if (units === 0 && compareDecimals(total, '0') === 0) return [];
    const description = [section, quantities && `By year: ${quantities.join(', ')}`].filter(Boolean).join('. ') || null;
    return { product: { code: sku, name, family, list_price }, quantity: units || 1, total, description };
  });
}

function summed(items: LineItem[], currency: string, productOf: (product: CrmProduct) => CrmProduct): LineItem[] {
  const groups = groupBy(items, ({ product }) => productOf(product).code);
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ product }) => ({
      product: productOf(product),
      // Units of different products do not add up.
      quantity: productOf(product) === product ? group.reduce((sum, { quantity }) => sum + quantity, 0) : 1,
      total: sumDecimals(
        group.map(({ total }) => total),
        decimalsOf(currency),
      ),
      description: `The sum of ${countOf(group.length, 'quote line')}`,
    })),
  );
}

/** The quote as opportunity products that add up to its net: line by line if that fits, else by SKU, else by family. */
export function lineItemsOf(priced: Priced, most: number = MAX_LINE_ITEMS): LineItem[] {
  const { adjustment, currency_code } = priced.result;
  const extra =
    compareDecimals(adjustment, '0') === 0
      ? []
      : [{ product: ADJUSTMENT, quantity: 1, total: adjustment, description: null }];
  const byLine = itemsByLine(priced);
  let items = byLine;
  for (const productOf of [(product: CrmProduct) => product, familyProduct, () => WHOLE_QUOTE]) {
    if (items.length + extra.length > most) items = summed(byLine, currency_code, productOf);
  }
  return [...items, ...extra];
}
