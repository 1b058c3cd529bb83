import { groupBy } from '../../../foundation/collections/group-by.ts';
import { someOf } from '../../../foundation/spreadsheets/data-rows.ts';
import { quoted } from '../../../foundation/spreadsheets/reading.ts';
import { REPEATED_CODE, REPEATED_CODE_OPTIONS } from '../cpq-import.ts';
import type { SourceRecord } from '../source/objects.ts';
import { normalId } from '../source/read-source.ts';
import { type Planning, takeIfChanged } from './planning.ts';

type Product = SourceRecord<'Product2'>;

const MAX_STEM_LENGTH = 90;

function stemOf({ ProductCode, Name = '' }: Product): string {
  const written = ProductCode ?? Name.toUpperCase().replaceAll(' ', '-');
  const allowed = written.replace(/[^\p{L}\p{N} ._/+#:-]+/gu, '-').replace(/^[^\p{L}\p{N}]+/u, '');
  return allowed.slice(0, MAX_STEM_LENGTH).trim() || 'PRODUCT';
}

/**
 * Orders the products that share a code, so that the one that keeps the code comes first. The order of the rows does
 * not matter.
 */
function byClaim(used: ReadonlySet<Product | undefined>): (left: Product, right: Product) => number {
  const rank = (product: Product): string =>
    `${Number(product.IsActive === false)}${Number(!used.has(product))}${product.Name}\n${product.id}`;
  return (left, right) => (rank(left) < rank(right) ? -1 : 1);
}

/** Records without ids are told apart by code and name, and then by their order. */
function keysOf(products: readonly Product[]): Map<Product, string> {
  const alike = groupBy(products, ({ id, ProductCode, Name }) => (id ? normalId(id) : `${ProductCode} ${Name}`));
  return new Map([...alike].flatMap(([key, own]) => own.map((product, index) => [product, `${key} ${index}`])));
}

/** Gives the records that become each SKU, the leading one first. A record keeps the SKU that an earlier import gave it. */
export function assignSkus(planning: Planning, products: readonly Product[]): Map<string, Product[]> {
  const { records, choices, target, findings } = planning;
  const keys = keysOf(products);
  const keyOf = (product: Product): string => `sku ${keys.get(product)}`;
  const mayStore = target.parts.includes('catalog');
  const earlierSku = (product: Product): string | undefined =>
    target.imported.get(keyOf(product)) as string | undefined;
  const byStem = groupBy(products, (product) => stemOf(product).toUpperCase());
  const taken = new Set(products.flatMap((product) => earlierSku(product)?.toUpperCase() ?? []));
  const claim = byClaim(new Set(records.PricebookEntry.map(({ Product2Id }) => Product2Id)));
  const skus = new Map<Product, string>();

  function freeSku(stem: string): string {
    const isFree = (sku: string): boolean =>
      !taken.has(sku) && (sku === stem.toUpperCase() || (!byStem.has(sku) && !target.products.has(sku)));
    let sku = stem;
    for (let number = 2; !isFree(sku.toUpperCase()); number += 1) sku = `${stem}-${number}`;
    taken.add(sku.toUpperCase());
    return target.products.get(sku.toUpperCase())?.sku ?? sku;
  }

  for (const [stem, group] of byStem) {
    const name = REPEATED_CODE + stem.slice(0, MAX_STEM_LENGTH);
    if (mayStore && group.length > 1 && !group.every(earlierSku)) {
      const message = `The code ${stem} is on ${group.length} products: ${someOf(group.map(({ Name = '' }) => quoted(Name)))}.`;
      findings.ask({ name, message, options: REPEATED_CODE_OPTIONS });
    }
    let shared = group.map(earlierSku).find(Boolean);
    for (const product of group.sort(claim)) {
      const sku = earlierSku(product) ?? (choices[name] === 'merge' ? shared : undefined) ?? freeSku(stemOf(product));
      shared ??= sku;
      skus.set(product, sku);
      if (mayStore) takeIfChanged(planning, keyOf(product), sku);
    }
  }
  return groupBy(skus.keys(), (product) => skus.get(product) ?? '');
}
