import { can } from '../../core/identity/capabilities.ts';
import type { SearchHit } from '../../core/search/operations.ts';
import type { UserContext } from '../platform/context.ts';
import { closeness, detailOf, holdsEveryWord, MOST_HITS } from './matching.ts';

export async function findSkus({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const products = await db
    .selectFrom('products')
    .select(['sku', 'name', 'family', 'description', 'is_retired', 'replacement_sku'])
    .where(holdsEveryWord(text, ['sku', 'name']))
    .orderBy(closeness(text, 'sku'))
    .orderBy('sku')
    .limit(MOST_HITS)
    .execute();
  return products.map(({ sku, name, family, description, is_retired, replacement_sku }) => ({
    kind: 'sku',
    id: sku,
    title: `${sku} ${name}`,
    detail: detailOf(family, replacement_sku ? `Replaced by ${replacement_sku}` : description),
    status: is_retired ? 'Retired' : null,
    link: can(actor, 'see_catalog') ? `/commcat/grid/catalog/ref?q=${encodeURIComponent(sku)}` : null,
  }));
}
