import * as z from 'zod';
import { pricedProductSchema } from '../catalog/product.ts';
import { type Bundle, bundleSchema } from './definition.ts';

export const bundleProductSchema = pricedProductSchema.extend({ description: z.string() });
export type BundleProduct = z.infer<typeof bundleProductSchema>;

/** Some bundles, the bundles inside them, and all their products with their support, priced in one currency. */
export const bundleCatalogSchema = z.object({
  currency: z.string(),
  bundles: z.array(bundleSchema),
  products: z.array(bundleProductSchema),
});
export type BundleCatalogData = z.infer<typeof bundleCatalogSchema>;

export interface BundleCatalog {
  currency: string;
  bundles: ReadonlyMap<string, Bundle>;
  products: ReadonlyMap<string, BundleProduct>;
}

export function indexCatalog({ currency, bundles, products }: BundleCatalogData): BundleCatalog {
  return {
    currency,
    bundles: new Map(bundles.map((bundle) => [bundle.sku, bundle])),
    products: new Map(products.map((product) => [product.sku, product])),
  };
}

export interface ProductNames {
  products: ReadonlyMap<string, { name: string }>;
}

export function productName({ products }: ProductNames, sku: string): string {
  return products.get(sku)?.name ?? sku;
}

/** Why a product cannot be chosen in any bundle, if there is a reason. */
export function whyNotOnSale(catalog: BundleCatalog, sku: string): string | undefined {
  const product = catalog.products.get(sku);
  if (!product || product.is_retired) return `${productName(catalog, sku)} is no longer sold.`;
  const isPriced = product.percent_of_parent || product.list_price !== undefined;
  return isPriced ? undefined : `${product.name} has no ${catalog.currency} price.`;
}
