import { AppError } from '../../../foundation/api/errors.ts';
import { MAX_LINES } from '../model/types.ts';
import { readHeader, type Header } from './read-header.ts';
import { type Line, type ListedLine, quantityIn, readLine, type SupportLine } from './read-line.ts';
import { type Product, readProduct } from './read-product.ts';
import { readSettledCredits } from './read-settled-credits.ts';
import { isFields, type Lookup, placed, quoted, readList, refuse } from './read-values.ts';

/** A pricing input that has passed every check that needs no price. It shares nothing with the input. */
export interface CheckedQuote {
  header: Header;
  products: Map<string, Product>;
  /** By id, in input order. */
  lines: Map<string, Line>;
}

type Products = Lookup<Product> & { keys: () => Iterable<string> };

interface OpenedQuote {
  header: Header;
  products: Products;
  /** The lines, not yet checked. */
  given: readonly unknown[];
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

export function parentOf(line: SupportLine, lines: Lookup<Line>): ListedLine {
  const parent = lines.get(line.parentId);
  if (parent?.parentId === null) return parent;
  return refuse('parent_id', `${quoted(line.parentId)} must be the id of a line that is not support`);
}

/** Counts a line's units towards its product's `RANGE` tiers, or with a sign of -1 takes them out again. */
export function countVolume(line: Line, sign: 1 | -1): void {
  if (line.parentId !== null || line.product.mode !== 'RANGE' || line.credit) return;
  const { volumes } = line.product;
  for (const span of line.spans) volumes[span.year] = (volumes[span.year] ?? 0) + sign * quantityIn(line, span);
}

export function checkLineCount(count: number): void {
  if (count > MAX_LINES) refuse('lines', 'must have at most 10,000 entries');
}

/** Checks every product, but keeps only those with tiers. Any other is read again whenever it is asked for. */
function readProducts(given: readonly unknown[], header: Header, lines: readonly unknown[]): Products {
  const known = new Map<string, Product | number>();
  let index = 0;
  try {
    for (; index < given.length; index += 1) {
      const product = readProduct(given[index], header);
      known.set(product.sku, product.isSupport || product.mode ? product : index);
      if (known.size === index) refuse('sku', `${quoted(product.sku)} is repeated in products`);
    }
  } catch (error) {
    throw placed(error, `products.${index}`, productLabel(given[index], index, lines));
  }
  return {
    keys: () => known.keys(),
    get(sku) {
      const entry = known.get(sku);
      return typeof entry === 'number' ? readProduct(given[entry], header) : entry;
    },
  };
}

/** Checks all but the lines. */
export function openQuote(input: unknown): OpenedQuote {
  if (!isFields(input)) throw new AppError('VALIDATION', 'The pricing input must be an object.');
  const header = readHeader(input);
  if (input.settled_credits != null) header.credits = readSettledCredits(input.settled_credits, header);
  const given = readList(input.lines, 'lines');
  checkLineCount(given.length);
  return { header, given, products: readProducts(readList(input.products, 'products'), header, given) };
}

/** Checks the lines and counts their volumes, handing each over without keeping it. Gives a way to read one again. */
export function scanLines(
  { header, products, given }: OpenedQuote,
  visit: (line: Line, index: number) => void,
): Lookup<Line> {
  const positions = new Map<string, number>();
  const lines: Lookup<Line> = {
    get(id) {
      const position = positions.get(id);
      return position === undefined ? undefined : readLine(given[position], products, header);
    },
  };
  const supports: [number, SupportLine][] = [];
  let index = 0;
  try {
    for (; index < given.length; index += 1) {
      const line = readLine(given[index], products, header);
      if (positions.set(line.id, index).size === index) refuse('id', 'is repeated: each line needs its own');
      if (line.parentId === null) countVolume(line, 1);
      else supports.push([index, line]);
      visit(line, index);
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
  const opened = openQuote(input);
  const [products, lines] = [new Map<string, Product>(), new Map<string, Line>()];
  for (const sku of opened.products.keys()) {
    const product = opened.products.get(sku);
    if (product) products.set(sku, product);
  }
  scanLines({ ...opened, products }, (line) => lines.set(line.id, line));
  return { header: opened.header, products, lines };
}
