import type { Product } from '../../reference/catalog/product-values.ts';
import type { Tiers } from '../../reference/pricing/model/types.ts';

export interface DatedPrice {
  currency_code: string;
  effective_from: string;
  list_price: string;
  tiers: Tiers | null;
}

/** A product with the prices that are in force or still to come, by currency and date. */
export interface CatalogEntry extends Product {
  prices: DatedPrice[];
}

export interface CatalogSnapshot {
  today: string;
  families: { name: string; portfolio: string }[];
  products: CatalogEntry[];
}

/** A snapshot whose products are still pages of JSON, which cross to a worker thread cheaply. */
export type PackedCatalog = Omit<CatalogSnapshot, 'products'> & { pages: string[] };

export function unpackCatalog({ pages, ...rest }: PackedCatalog): CatalogSnapshot {
  return { ...rest, products: pages.flatMap((page) => JSON.parse(page) as CatalogEntry[]) };
}
