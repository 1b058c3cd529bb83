import { indexCatalog } from '../../../../core/reference/bundles/bundle-catalog.ts';
import type { BundleDefinition } from '../../../../core/reference/bundles/definition.ts';
import { type BundleRecord, saveBundleDraft } from '../../../../core/reference/bundles/operations.ts';
import { bundleWords, type BundleWords } from '../../../../core/reference/bundles/rule-words.ts';
import { call } from '../../../foundation/api/client.ts';

/** A bundle as it is loaded now. Every change is saved to its draft at once. */
export interface BundleDraft {
  definition: BundleDefinition;
  words: BundleWords;
  retiredSkus: string[];
  save: (changed: Partial<BundleDefinition>) => Promise<unknown>;
}

export function draftOf({ sku, version, definition, catalog }: BundleRecord): BundleDraft {
  return {
    definition,
    words: bundleWords(definition, indexCatalog(catalog)),
    retiredSkus: catalog.products.filter(({ is_retired }) => is_retired).map((product) => product.sku),
    save: (changed) => call(saveBundleDraft, { sku, version, definition: { ...definition, ...changed } }),
  };
}

export interface PartDialogProps<Part> {
  draft: BundleDraft;
  /** Absent for a new one. */
  part: Part | undefined;
  onClose: () => void;
}
