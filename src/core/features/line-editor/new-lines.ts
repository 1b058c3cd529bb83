import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import type { Command } from './commands.ts';
import type { UnplacedLine } from './line-order.ts';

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
    .filter((line) => !covered.has(line.id) && products.get(line.sku)?.support_sku === sku)
    .map(({ id, section }) => ({ id: newId(), sku, section, parent_id: id }));
}

/**
 * Swaps each line of one product for a line of another, in the same place and with the same quantities, dates and
 * discounts. A hand-entered price belonged to the old product, and lines that continue a contract stay.
 */
export function replaceProduct(
  ordered: readonly QuoteLine[],
  [oldSku, sku]: [oldSku: string, newSku: string],
  products: ReadonlyMap<string, PricedProduct>,
  newId: () => string,
): Command[] {
  const replaced = ordered.filter((line) => line.sku === oldSku && line.contract_line_id === undefined);
  const lines = replaced.flatMap(({ unit_list_price: _price, ...old }) => {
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
