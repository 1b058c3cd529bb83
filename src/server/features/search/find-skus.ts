import type { SearchHit } from '../../../core/features/search/operations.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { closeness, detailOf, holdsEveryWord, MAX_HITS } from '../../foundation/db/matching.ts';
import type { UserContext } from '../../foundation/platform/context.ts';

export async function findSkus({ db, actor }: UserContext, text: string): Promise<SearchHit[]> {
  const products = await db
    .selectFrom('products')
    .select(['sku', 'name', 'family', 'description', 'is_retired', 'replacement_sku'])
    .where(holdsEveryWord(text, ['sku', 'name']))
    .orderBy(closeness(text, 'sku'))
    .orderBy('sku')
    .limit(MAX_HITS)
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
