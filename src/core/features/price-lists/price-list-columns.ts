import { SKU_COLUMN, type TableColumns } from '../../foundation/spreadsheets/columns.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS } from '../../reference/catalog/product.ts';

const names = (list: string): string[] => list.split(',');

/** In the order of an export. Those after `tiers` are read only for a product that is new. */
export const PRICE_LIST_COLUMNS = {
  sku: SKU_COLUMN,
  name: {
    label: 'Name',
    type: 'text',
    aliases: names('product name, product, item name, item, title, bezeichnung, produkt, désignation, nom, 製品名'),
  },
  currency_code: {
    label: 'Currency',
    type: 'currency',
    aliases: names('ccy, cur, curr, iso currency, currency iso code, währung, waehrung, devise, moneda, valuta, 通貨'),
  },
  list_price: {
    label: 'List price',
    type: 'money',
    required: 'header',
    aliases: names(`price, unit price, unit list price, new price, new list price, list, msrp, amount, listenpreis,
      preis, einzelpreis, prix, prix unitaire, precio, prezzo, prijs, 価格, 定価`),
  },
  effective_from: {
    label: 'Effective from',
    type: 'date',
    aliases: names(`effective, effective date, effective on, effective start date, valid from, start date, start, from,
      date, gültig ab, gueltig ab, datum, date d'effet, valable à partir du, fecha, 適用開始日`),
  },
  tiers: { label: 'Tiers', type: 'text', most: 2000, aliases: names('volume tiers, staffel') },
  portfolio: { label: 'Portfolio', type: 'text' },
  family: { label: 'Product family', type: 'text', aliases: names('produktfamilie') },
  delivery_type: { label: 'Delivery type', type: 'choice', labels: DELIVERY_TYPE_LABELS, aliases: names('delivery') },
  calendar: { label: 'Calendar', type: 'choice', labels: CALENDAR_LABELS },
  entitlement: { label: 'Entitlement', type: 'text' },
  go_to_market: { label: 'Go-to-market', type: 'text', aliases: names('gtm') },
  description: { label: 'Description', type: 'text', most: 500, aliases: names('beschreibung') },
  discountable: { label: 'Discountable', type: 'boolean' },
  is_free: { label: 'Free', type: 'boolean' },
  percent_of_parent: { label: 'Priced from parent', type: 'boolean' },
  support_sku: { label: 'Support SKU', type: 'sku', most: 100 },
} as const satisfies TableColumns;
