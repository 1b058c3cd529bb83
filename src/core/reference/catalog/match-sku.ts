import { groupBy } from '../../foundation/collections/group-by.ts';
import { quoted } from '../../foundation/spreadsheets/reading.ts';
import { listOf } from '../../foundation/text/words.ts';

/**
 * Normalises a SKU by ignoring what typing and spreadsheets lose: its case and, when it is all digits, its leading
 * zeros.
 */
export function looseSku(sku: string): string {
  return sku.toUpperCase().replace(/^0+(?=\d+$)/, '');
}

/** Finds the catalog's SKUs that a written one can mean: "sa-lap" is SA-LAP, and "417" is 00417. */
export function skuMatcher(skus: Iterable<string>): (written: string) => string[] {
  const byLooseSku = groupBy(skus, looseSku);
  return (written) => {
    const similar = byLooseSku.get(looseSku(written)) ?? [];
    const same = similar.filter((sku) => sku.toUpperCase() === written.toUpperCase());
    return same.length > 0 ? same : similar.filter((sku) => sku.length > written.length);
  };
}

/** The error for a written SKU that matches no product, or several. */
export function unmatchedSku(written: string, meanings: readonly string[]): string {
  return meanings.length > 0
    ? `${quoted(written)} can mean ${listOf(meanings, 'or')}. Write it with its leading zeros.`
    : `The catalog has no SKU ${quoted(written)}.`;
}
