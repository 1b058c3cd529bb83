import type { OwnedBundle } from '../../../quote/changes/contract-change.ts';
import type { BundleCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { isIncludedLine, termsOf } from '../../../reference/bundles/option-terms.ts';
import { optionsOfSku, quantityAt } from './owned-bundles.ts';

/** An option that comes with each further unit of a bundle that the contract holds. */
export interface FollowingOption {
  bundle_sku: string;
  sku: string;
  per_bundle: number;
  /** The bundle's price covers it. */
  isIncluded: boolean;
}

/** Further units of a bundle are built like the one that was bought last. Their support follows them as it does any product. */
export function followingOptions(bundles: readonly OwnedBundle[], catalog: BundleCatalog): FollowingOption[] {
  const newest = new Map(bundles.map((bundle) => [bundle.sku, bundle]));
  return [...newest.values()].flatMap(({ sku: bundle_sku, options }) => {
    function under(holderSku: string, above: string[], holders: number): FollowingOption[] {
      return optionsOfSku(catalog, holderSku).flatMap((option) => {
        const { id, sku, multiplies } = option;
        const per_bundle = multiplies ? holders * quantityAt(options, [...above, id]) : 0;
        if (per_bundle === 0 || catalog.products.get(sku)?.percent_of_parent) return [];
        const isIncluded = isIncludedLine(termsOf(option));
        return [{ bundle_sku, sku, per_bundle, isIncluded }, ...under(sku, [...above, id], per_bundle)];
      });
    }
    return under(bundle_sku, [], 1);
  });
}
