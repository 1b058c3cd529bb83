import { keywordOf } from '../../foundation/spreadsheets/clean-text.ts';
import { searchForm } from '../../foundation/text/search.ts';
import type { ListedProduct, NamedProduct } from './match-operations.ts';

const MAX_SUGGESTIONS = 5;
const MIN_LIKENESS = 0.35;

/** Without case, accents, spaces or punctuation: "NM APP600" and "nm-app-600" are the same. */
const bareOf = (text: string): string => keywordOf(searchForm(text));

function trigramsOf(bare: string): Set<string> {
  const padded = ` ${bare} `;
  return new Set(Array.from({ length: bare.length }, (_, start) => padded.slice(start, start + 3)));
}

export interface Suggested {
  /** The most alike first. */
  suggestions: NamedProduct[];
  /** Only the first suggestion has that SKU or name, apart from case, spaces and punctuation. */
  is_near_certain: boolean;
}

/** Makes the function that finds the products whose SKU or name resembles what a list says. */
export function productSuggester(products: readonly NamedProduct[]): (listed: ListedProduct) => Suggested {
  const labels = products.flatMap((product) =>
    [product.sku, product.name].map((text) => ({ product, bare: bareOf(text), size: 0 })),
  );
  const holders = new Map<string, number[]>();
  for (const [index, label] of labels.entries()) {
    for (const trigram of trigramsOf(label.bare)) {
      label.size++;
      if (!holders.get(trigram)?.push(index)) holders.set(trigram, [index]);
    }
  }

  /** Similarity is the share of trigrams that two texts have in common. */
  function resembling(text: string): { product: NamedProduct; likeness: number; isSame: boolean }[] {
    const bare = bareOf(text);
    const trigrams = trigramsOf(bare);
    const shared = new Uint16Array(labels.length);
    for (const trigram of trigrams) {
      for (const index of holders.get(trigram) ?? []) shared[index] = (shared[index] ?? 0) + 1;
    }
    const found = [];
    for (const [index, label] of labels.entries()) {
      const likeness = (2 * (shared[index] ?? 0)) / (trigrams.size + label.size);
      if (likeness >= MIN_LIKENESS) found.push({ product: label.product, likeness, isSame: label.bare === bare });
    }
    return found;
  }

  return ({ written, name }) => {
    const found = [written, name]
      .flatMap((text) => (text ? resembling(text) : []))
      .sort((left, right) => Number(right.isSame) - Number(left.isSame) || right.likeness - left.likeness);
    const closest = found.slice(0, 4 * MAX_SUGGESTIONS);
    return {
      suggestions: [...new Set(closest.map(({ product }) => product))].slice(0, MAX_SUGGESTIONS),
      is_near_certain: new Set(closest.filter(({ isSame }) => isSame).map(({ product }) => product)).size === 1,
    };
  };
}
