import type { PricedProduct } from '../../reference/catalog/product.ts';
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
