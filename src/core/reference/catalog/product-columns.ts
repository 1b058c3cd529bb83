import { SKU_COLUMN, type TableColumns } from '../../foundation/spreadsheets/columns.ts';
import { MAX_WRITTEN_LENGTH } from './match-operations.ts';

/** A customer's list may give a product's part number, its name, or both. */
export const PRODUCT_COLUMNS = {
  sku: { ...SKU_COLUMN, required: false },
  product_name: {
    label: 'Product name',
    type: 'text',
    lenient: true,
    max: MAX_WRITTEN_LENGTH,
    aliases: ['product', 'item', 'item name', 'model', 'description', 'produkt', 'artikel', 'bezeichnung', 'produit'],
  },
} as const satisfies TableColumns;

export interface ProductCells {
  sku?: string;
  product_name?: string;
}

/** The text that a row's product is matched by. */
export const writtenProduct = ({ sku, product_name }: ProductCells): string | undefined => sku ?? product_name;
