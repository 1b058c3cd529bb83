import type { OwnedBundle } from '../../../quote/changes/contract-change.ts';
import type { BundleCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { isIncludedLine, termsOf } from '../../../reference/bundles/option-terms.ts';
import { optionsOfSku, quantityAt } from './owned-bundles.ts';

/** An option that comes with each further unit of a bundle that the contract holds. */
interface FollowingOption {
  sku: string;
  path: string[];
  per_bundle: number;
  /** The bundle's price covers it. */
  isIncluded: boolean;
}

/** What raising the quantity of a bundle adds, and the contract line that it is built like. */
export interface FurtherBundle extends Pick<OwnedBundle, 'contract_line_id' | 'sku'> {
  options: FollowingOption[];
}

/** Further units of a bundle are built like the one that was bought last. Their support follows them as it does any product. */
export function furtherBundles(bundles: readonly OwnedBundle[], catalog: BundleCatalog): FurtherBundle[] {
  const newest = new Map(bundles.map((bundle) => [bundle.sku, bundle]));
  return [...newest.values()].map(({ contract_line_id, sku: bundleSku, options }) => {
    function under(holderSku: string, above: string[], holders: number): FollowingOption[] {
      return optionsOfSku(catalog, holderSku).flatMap((option) => {
        const { id, sku, multiplies } = option;
        const path = [...above, id];
        const per_bundle = multiplies ? holders * quantityAt(options, path) : 0;
        if (per_bundle === 0 || catalog.products.get(sku)?.percent_of_parent) return [];
        const isIncluded = isIncludedLine(termsOf(option));
        return [{ sku, path, per_bundle, isIncluded }, ...under(sku, path, per_bundle)];
      });
    }
    return { contract_line_id, sku: bundleSku, options: under(bundleSku, [], 1) };
  });
}
