import { lookupOf, topLineOf, withLinesUnder } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { isIncludedLine } from '../../reference/bundles/option-terms.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import type { Command } from './commands.ts';
import { insertLines, type UnplacedLine } from './line-order.ts';
import { withoutContract } from './patch.ts';

export type Addition = Omit<UnplacedLine, 'parent_id'>;

/**
 * The lines that some additions make. A product brings its support along, unless the next addition is support, which
 * then covers it.
 */
export function withSupport(
  additions: readonly Addition[],
  products: ReadonlyMap<string, PricedProduct>,
  newId: () => string,
): UnplacedLine[] {
  const isSupport = (addition: Addition | undefined): boolean =>
    products.get(addition?.sku ?? '')?.percent_of_parent === true;
  let covered: Addition | undefined;
  return additions.flatMap((addition, index): UnplacedLine[] => {
    if (isSupport(addition))
      return [{ id: addition.id, sku: addition.sku, section: covered?.section, parent_id: covered?.id }];
    covered = addition;
    const support = products.get(products.get(addition.sku)?.support_sku ?? '');
    if (!support?.percent_of_parent || support.is_retired || isSupport(additions[index + 1])) return [addition];
    return [addition, { id: newId(), sku: support.sku, section: addition.section, parent_id: addition.id }];
  });
}

/** A line of this support for each line that takes it and has none. */
export function missingSupport(
  lines: readonly QuoteLine[],
  sku: string,
  products: ReadonlyMap<string, PricedProduct>,
  newId: () => string,
): UnplacedLine[] {
  const covered = new Set(lines.map(({ parent_id }) => parent_id));
  return lines
    .filter((line) => !covered.has(line.id) && !isIncludedLine(line) && products.get(line.sku)?.support_sku === sku)
    .map(({ id, section }) => ({ id: newId(), sku, section, parent_id: id }));
}

/**
 * Swaps each line of one product for a line of another, in the same place and with the same quantities, dates and
 * discounts. A hand-entered price and options belonged to the old product. Lines that continue a contract stay, and so do options, which only reconfiguring changes.
 */
export function replaceProduct(
  ordered: readonly QuoteLine[],
  [oldSku, sku]: [oldSku: string, newSku: string],
  products: ReadonlyMap<string, PricedProduct>,
  newId: () => string,
): Command[] {
  const replaced = ordered.filter((line) => line.sku === oldSku && !line.contract_line_id && !line.bundle_id);
  const lines = replaced.flatMap(({ unit_list_price: _price, bundle_number: _number, ...old }) => {
    const line = { ...old, id: newId(), sku };
    const added = line.parent_id === undefined ? withSupport([line], products, newId) : [line];
    // Support sorts straight after its line, because a longer key follows the key that it starts with.
    return added.map((other, index) => ({ ...other, sort_key: old.sort_key + 'V'.repeat(index) }));
  });
  return [
    { type: 'remove_lines', ids: replaced.map(({ id }) => id) },
    { type: 'add_lines', lines },
  ];
}

/** Puts copies of these lines, each with its whole bundle and its support, after the last of them. A copy continues no contract. */
export function duplicateLines(
  ordered: readonly QuoteLine[],
  ids: ReadonlySet<string>,
  maySetRates: boolean,
  newId: () => string,
): Command[] {
  const find = lookupOf(ordered);
  const tops = ordered.filter(({ id }) => ids.has(id)).map((line) => topLineOf(line, find).id);
  const originals = withLinesUnder(ordered, new Set(tops));
  const last = originals.at(-1);
  if (!last) return [];
  const newIds = new Map(originals.map(({ id }) => [id, newId()]));
  const copies = originals.map((line) => ({
    ...withoutContract(line),
    ...(!maySetRates && { reseller_pct: undefined, distributor_pct: undefined, uplift_pct: undefined }),
    ...(line.bundle_id === undefined && { bundle_discount_pct: undefined }),
    id: newIds.get(line.id) ?? '',
    parent_id: newIds.get(line.parent_id ?? ''),
    bundle_id: newIds.get(line.bundle_id ?? ''),
    section: topLineOf(last, find).section,
  }));
  return insertLines(ordered, copies, ordered.indexOf(last) + 1);
}
