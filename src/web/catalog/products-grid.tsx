import type { ReactNode } from 'react';
import { getCatalogChoices } from '../../core/catalog/admin-operations.ts';
import { catalogGrid, type CatalogRow } from '../../core/catalog/catalog-grid.ts';
import { listProductFamilies } from '../../core/catalog/operations.ts';
import { useQuery } from '../api/use-query.ts';
import { EmptyState } from '../controls/empty-state.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { Grid } from '../grids/grid.tsx';
import { plainOptions } from './plain-options.ts';
import { ProductPrices } from './product-prices.tsx';

const CELLS = {
  sku: ({ sku }: CatalogRow) => <strong style={{ whiteSpace: 'nowrap' }}>{sku}</strong>,
  name: ({ name, is_retired }: CatalogRow) => (
    <>
      {name} {is_retired && <StatusBadge label="Retired" tone="pink" />}
    </>
  ),
};

export function ProductsGrid({ defaultColumns }: { defaultColumns?: readonly string[] }): ReactNode {
  const families = useQuery(listProductFamilies, {}).data;
  const choices = useQuery(getCatalogChoices, {}).data;
  return (
    <Grid
      grid={catalogGrid}
      rowKey={({ sku }) => sku}
      cells={CELLS}
      defaultColumns={defaultColumns}
      options={{
        family: plainOptions(families?.map(({ name }) => name)),
        go_to_market: plainOptions(choices?.go_to_markets),
        entitlement: plainOptions(choices?.entitlements),
      }}
      expansion={({ sku }) => <ProductPrices sku={sku} />}
      empty={
        <EmptyState title="No products yet">
          A catalog admin can import a price list under SKU pricing, or add products to the hierarchy.
        </EmptyState>
      }
    />
  );
}
