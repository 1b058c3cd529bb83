import { nestRows } from '../../../../core/features/line-editor/bundles/nest-rows.ts';
import type { ImportContext } from '../../../../core/features/line-editor/line-table.ts';
import { indexCatalog } from '../../../../core/reference/bundles/bundle-catalog.ts';
import { loadBundles } from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';

/** What reads the bundles of a pasted table with these SKUs. Only a table with bundle levels loads it. */
export async function loadNester(skus: string[], currency: string): Promise<ImportContext['nest']> {
  const catalog = indexCatalog(await call(loadBundles, { skus, currency }));
  return (rows, places) => nestRows(rows, places, catalog);
}
