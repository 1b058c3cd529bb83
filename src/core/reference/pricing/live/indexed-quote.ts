import { type Line, readLine } from '../input/read-line.ts';
import { type Product, readProduct } from '../input/read-product.ts';
import {
  type CheckedQuote,
  checkLineCount,
  countVolume,
  lineLabel,
  parentOf,
  productLabel,
  readQuote,
} from '../input/read-quote.ts';
import { placed, refuse } from '../input/read-values.ts';
import type { PricingInput, PricingLine, PricingProduct } from '../model/types.ts';
import { rangeBand } from '../model/waterfall.ts';

type Index = Map<string, Set<string>>;

/** A checked quote that knows which lines depend on which. */
export interface IndexedQuote extends CheckedQuote {
  idsBySku: Index;
  idsByParent: Index;
}

/** By id, each line's new state. Null removes it. */
export type LineChanges = Map<string, Line | null>;

function index(quote: IndexedQuote, line: Line, isPresent: boolean): void {
  const [ids, key] = line.parentId === null ? [quote.idsBySku, line.product.sku] : [quote.idsByParent, line.parentId];
  if (isPresent) ids.set(key, (ids.get(key) ?? new Set<string>()).add(line.id));
  else ids.get(key)?.delete(line.id);
}

export function indexQuote(input: PricingInput): IndexedQuote {
  const quote: IndexedQuote = { ...readQuote(input), idsBySku: new Map(), idsByParent: new Map() };
  for (const line of quote.lines.values()) index(quote, line, true);
  return quote;
}

/** A SKU that is in use keeps its price. Adding an unused one changes no figure, so this never needs undoing. */
export function addProducts(quote: IndexedQuote, products: readonly PricingProduct[]): void {
  products.forEach((product, position) => {
    if (quote.idsBySku.get(product.sku)?.size) return;
    try {
      quote.products.set(product.sku, readProduct(product, quote.header));
    } catch (error) {
      throw placed(error, `products.${position}`, productLabel(product, position, []));
    }
  });
}

function checkParents(quote: IndexedQuote, changes: LineChanges): void {
  const after = { get: (id: string) => (changes.has(id) ? (changes.get(id) ?? undefined) : quote.lines.get(id)) };
  for (const changed of changes.keys()) {
    for (const id of [changed, ...(quote.idsByParent.get(changed) ?? [])]) {
      const line = after.get(id);
      if (!line || line.parentId === null) continue;
      try {
        parentOf(line, after);
      } catch (error) {
        throw placed(error, `lines.${id}`, lineLabel({ id, sku: line.product.sku }));
      }
    }
  }
}

/** Makes the checks of `priceQuote` on the changed lines alone, and changes nothing. */
export function checkChanges(quote: IndexedQuote, put: readonly PricingLine[], remove: readonly string[]): LineChanges {
  const changes: LineChanges = new Map(remove.map((id) => [id, null]));
  for (const line of put) {
    try {
      if (changes.get(line.id)) refuse('id', 'is repeated: each line needs its own');
      changes.set(line.id, readLine(line, quote.products, quote.header));
    } catch (error) {
      throw placed(error, `lines.${line.id}`, lineLabel(line));
    }
  }
  let count = quote.lines.size;
  for (const [id, line] of changes) count += Number(line !== null) - Number(quote.lines.has(id));
  checkLineCount(count);
  checkParents(quote, changes);
  return changes;
}

function bandsInForce(product: Product): string {
  if (product.isSupport || product.mode !== 'RANGE') return '';
  return product.volumes.map((_, year) => rangeBand(product, year).from).join();
}

/** Gives the ids whose price may have moved: the changed lines, those of a SKU that changed band, and their support. */
export function applyChanges(quote: IndexedQuote, changes: LineChanges): Set<string> {
  const bandsBefore = new Map<Product, string>();
  const account = (line: Line | null | undefined, isPresent: boolean): void => {
    if (!line) return;
    if (!bandsBefore.has(line.product)) bandsBefore.set(line.product, bandsInForce(line.product));
    countVolume(line, isPresent ? 1 : -1);
    index(quote, line, isPresent);
  };
  for (const [id, line] of changes) {
    account(quote.lines.get(id), false);
    account(line, true);
    if (line) quote.lines.set(id, line);
    else quote.lines.delete(id);
  }
  const touched = new Set(changes.keys());
  for (const [product, before] of bandsBefore) {
    if (bandsInForce(product) !== before) for (const id of quote.idsBySku.get(product.sku) ?? []) touched.add(id);
  }
  for (const parent of touched) for (const id of quote.idsByParent.get(parent) ?? []) touched.add(id);
  return touched;
}
