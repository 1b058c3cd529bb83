import { decimalsOf } from '../../foundation/money/currencies.ts';
import { trimDecimal } from '../../foundation/money/decimal.ts';
import type { TableExport } from '../../foundation/spreadsheets/table-export.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS } from '../../reference/catalog/product.ts';
import { tiersToText } from '../../reference/catalog/tiers.ts';
import type { CatalogEntry } from './catalog-snapshot.ts';
import { PRICE_LIST_COLUMNS } from './price-list-columns.ts';

const KEYS = Object.keys(PRICE_LIST_COLUMNS) as (keyof typeof PRICE_LIST_COLUMNS)[];

/** "1250" in euros is "1250.00". Decimals beyond the currency's own are kept. */
export function withMinorUnits(price: string, currency: string): string {
  const [whole = '', fraction = ''] = trimDecimal(price).split('.');
  const decimals = fraction.padEnd(decimalsOf(currency), '0');
  return decimals ? `${whole}.${decimals}` : whole;
}

/** A row for each price of the products on sale, and one for each such product that has no price. */
export function priceListTable(
  products: readonly CatalogEntry[],
  currency?: string,
): Pick<TableExport, 'columns' | 'rows'> {
  const columns = KEYS.map((key) => {
    const { label, type } = PRICE_LIST_COLUMNS[key];
    return { label, type: type === 'money' ? 'number' : type === 'date' ? 'date' : 'text' } as const;
  });
  const rows = products
    .filter(({ is_retired }) => !is_retired)
    .flatMap((product) => {
      const prices = product.prices.filter(({ currency_code }) => currency_code === (currency ?? currency_code));
      return (prices.length > 0 ? prices : [undefined]).map((price) => {
        const cells = {
          ...product,
          delivery_type: DELIVERY_TYPE_LABELS[product.delivery_type],
          calendar: CALENDAR_LABELS[product.calendar],
          currency_code: price?.currency_code,
          list_price: price && withMinorUnits(price.list_price, price.currency_code),
          effective_from: price?.effective_from,
          tiers: tiersToText(price?.tiers),
        };
        return KEYS.map((key) => cells[key]);
      });
    });
  return { columns, rows };
}
