import * as z from 'zod';
import { optionsOf } from '../../foundation/api/schemas.ts';
import { defineGrid } from '../../foundation/grids/grid.ts';
import { formatUnitPrice } from '../../foundation/money/format.ts';
import { productSchema } from './product-values.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS } from './product.ts';

const rowSchema = productSchema.extend({
  /** Today's list prices, by currency. */
  prices: z.record(z.string(), z.string()),
  /** The day on which its next scheduled price starts. */
  next_change: z.string().nullable(),
});
export type CatalogRow = z.infer<typeof rowSchema>;

function describePrices({ prices, percent_of_parent }: CatalogRow): string | null {
  const each = Object.entries(prices).map(([currency, price]) => `${currency} ${formatUnitPrice(price, currency)}`);
  return percent_of_parent ? 'From the line that it covers' : each.join(' · ') || null;
}

const sortable = true;
const optional = true;

export const catalogGrid = defineGrid<CatalogRow>({
  module: 'catalog',
  noun: 'products',
  permission: 'see_catalog',
  row: rowSchema,
  columns: [
    { id: 'sku', header: 'SKU', value: (row) => row.sku, sortable },
    { id: 'name', header: 'Name', value: (row) => row.name, sortable },
    { id: 'delivery_type', header: 'Delivery type', value: (row) => DELIVERY_TYPE_LABELS[row.delivery_type], sortable },
    { id: 'entitlement', header: 'Entitlement', value: (row) => row.entitlement || null, sortable },
    { id: 'family', header: 'Product family', value: (row) => row.family, sortable },
    { id: 'portfolio', header: 'Portfolio', value: (row) => row.portfolio, sortable, optional },
    { id: 'go_to_market', header: 'Go-to-market', value: (row) => row.go_to_market || null, sortable },
    { id: 'calendar', header: 'Calendar', value: (row) => CALENDAR_LABELS[row.calendar], sortable },
    { id: 'prices', header: 'List prices today', value: describePrices, optional },
    { id: 'next_change', header: 'Next price change', value: (row) => row.next_change, type: 'date', optional },
    { id: 'status', header: 'Status', value: (row) => (row.is_retired ? 'Retired' : 'Active'), optional },
  ],
  filters: [
    { id: 'family', label: 'Product family', type: 'choice' },
    { id: 'delivery_type', label: 'Delivery type', type: 'choice', options: optionsOf(DELIVERY_TYPE_LABELS) },
    { id: 'calendar', label: 'Calendar', type: 'choice', options: optionsOf(CALENDAR_LABELS) },
    { id: 'go_to_market', label: 'Go-to-market', type: 'choice' },
    { id: 'entitlement', label: 'Entitlement', type: 'choice' },
  ],
  defaultSort: { id: 'sku', desc: false },
});
