import { AppError } from '../api/errors.ts';
import { type Line, type ListedLine, quantityIn, readLine, type SupportLine } from './read-line.ts';
import { type Product, readProduct } from './read-product.ts';
import { readTerms, type Terms } from './read-terms.ts';
import { isFields, placed, quoted, readList, refuse } from './read-values.ts';
import { MOST_LINES } from './types.ts';

/** A pricing input that has passed every check that needs no price. It shares nothing with the input. */
export interface CheckedQuote {
  terms: Terms;
  products: Map<string, Product>;
  /** By id, in input order. */
  lines: Map<string, Line>;
}

export function lineLabel(line: unknown, index?: number): string {
  const position = index === undefined ? 'Line' : `Line ${index + 1}`;
  if (!isFields(line) || typeof line.id !== 'string') return position;
  return `${position} (${typeof line.sku === 'string' ? `${line.sku.slice(0, 100)}, ` : ''}id ${quoted(line.id)})`;
}

export function productLabel(product: unknown, index: number, lines: readonly unknown[]): string {
  if (!isFields(product) || typeof product.sku !== 'string') return `Product ${index + 1}`;
  const user = lines.findIndex((line) => isFields(line) && line.sku === product.sku);
  return user < 0 ? `Product ${quoted(product.sku)}` : lineLabel(lines[user], user);
}

export function parentOf(line: SupportLine, lines: Pick<ReadonlyMap<string, Line>, 'get'>): ListedLine {
  const parent = lines.get(line.parentId);
  if (parent?.parentId === null) return parent;
  return refuse('parent_id', `${quoted(line.parentId)} must be the id of a line that is not support`);
}

/** Counts a line's units towards its product's `RANGE` tiers, or with a sign of -1 takes them out again. */
export function countVolume(line: Line, sign: 1 | -1): void {
  if (line.parentId !== null || line.product.mode !== 'RANGE') return;
  const { volumes } = line.product;
  for (const span of line.spans) volumes[span.year] = (volumes[span.year] ?? 0) + sign * quantityIn(line, span);
}

export function checkLineCount(count: number): void {
  if (count > MOST_LINES) refuse('lines', 'must have at most 10,000 entries');
}

function readProducts(given: readonly unknown[], terms: Terms, lines: readonly unknown[]): Map<string, Product> {
  const products = new Map<string, Product>();
  let index = 0;
  try {
    for (; index < given.length; index += 1) {
      const product = readProduct(given[index], terms);
      if (products.set(product.sku, product).size === index)
        refuse('sku', `${quoted(product.sku)} is repeated in products`);
    }
  } catch (error) {
    throw placed(error, `products.${index}`, productLabel(given[index], index, lines));
  }
  return products;
}

function readLines(given: readonly unknown[], products: Map<string, Product>, terms: Terms): Map<string, Line> {
  const lines = new Map<string, Line>();
  const supports: [number, SupportLine][] = [];
  let index = 0;
  try {
    for (; index < given.length; index += 1) {
      const line = readLine(given[index], products, terms);
      if (lines.set(line.id, line).size === index) refuse('id', 'is repeated: each line needs its own');
      if (line.parentId === null) countVolume(line, 1);
      else supports.push([index, line]);
    }
    for (const [position, line] of supports) {
      index = position;
      parentOf(line, lines);
    }
  } catch (error) {
    throw placed(error, `lines.${index}`, lineLabel(given[index], index));
  }
  return lines;
}

export function readQuote(input: unknown): CheckedQuote {
  if (!isFields(input)) throw new AppError('VALIDATION', 'The pricing input must be an object.');
  const terms = readTerms(input);
  const lines = readList(input.lines, 'lines');
  checkLineCount(lines.length);
  const products = readProducts(readList(input.products, 'products'), terms, lines);
  return { terms, products, lines: readLines(lines, products, terms) };
}
