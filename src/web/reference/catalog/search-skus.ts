import type { Option } from '../../../core/foundation/api/schemas.ts';
import { searchProducts } from '../../../core/reference/catalog/operations.ts';
import { call } from '../../foundation/api/client.ts';

/** For a `LookupField`: the products that are not retired. */
export async function searchSkus(text: string): Promise<Option[]> {
  const products = await call(searchProducts, { text });
  return products
    .filter(({ is_retired }) => !is_retired)
    .map(({ sku, name }) => ({ value: sku, label: `${sku} ${name}` }));
}
