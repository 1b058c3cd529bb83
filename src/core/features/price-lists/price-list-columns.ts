import { SKU_COLUMN, type TableColumns } from '../../foundation/spreadsheets/columns.ts';
import { CALENDAR_LABELS, DELIVERY_TYPE_LABELS } from '../../reference/catalog/product.ts';

const names = (list: string): string[] => list.split(',');

/** In the order of an export. The lenient ones matter only for a product that is new. */
export const PRICE_LIST_COLUMNS = {
  sku: SKU_COLUMN,
  name: {
    label: 'Name',
    type: 'text',
    lenient: true,
    aliases: names(
      'product name, product2 name, product, item name, item, title, bezeichnung, produkt, désignation, nom, 製品名',
    ),
  },
  currency_code: {
    label: 'Currency',
    type: 'currency',
    required: 'header',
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
  tiers: { label: 'Tiers', type: 'text', max: 2000, aliases: names('volume tiers, staffel') },
  portfolio: { label: 'Portfolio', type: 'text', lenient: true },
  family: { label: 'Product family', type: 'text', lenient: true, aliases: names('product2 family, produktfamilie') },
  delivery_type: {
    label: 'Delivery type',
    type: 'choice',
    lenient: true,
    labels: DELIVERY_TYPE_LABELS,
    aliases: names('delivery'),
  },
  calendar: { label: 'Calendar', type: 'choice', lenient: true, labels: CALENDAR_LABELS },
  entitlement: { label: 'Entitlement', type: 'text', lenient: true },
  go_to_market: { label: 'Go-to-market', type: 'text', lenient: true, aliases: names('gtm') },
  description: { label: 'Description', type: 'text', lenient: true, max: 500, aliases: names('beschreibung') },
  discountable: { label: 'Discountable', type: 'boolean', lenient: true },
  is_free: { label: 'Free', type: 'boolean', lenient: true },
  percent_of_parent: { label: 'Priced from parent', type: 'boolean', lenient: true },
  support_sku: { label: 'Support SKU', type: 'sku', lenient: true, max: 100 },
} as const satisfies TableColumns;

/** An export has no "Active" column, but Salesforce's export of price book entries does. */
export const PRICE_IMPORT_COLUMNS = {
  ...PRICE_LIST_COLUMNS,
  is_active: { label: 'Active', type: 'boolean', aliases: names('active price, aktiv') },
} as const satisfies TableColumns;
