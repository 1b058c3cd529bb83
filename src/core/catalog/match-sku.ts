import { groupBy } from '../collections/group-by.ts';

/** A SKU without what typing and spreadsheets lose: its case and, when it is all digits, its leading zeros. */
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
