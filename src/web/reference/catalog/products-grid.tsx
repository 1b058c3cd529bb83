import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { getCatalogChoices } from '../../../core/reference/catalog/admin-operations.ts';
import { catalogGrid, type CatalogRow } from '../../../core/reference/catalog/catalog-grid.ts';
import { listProductFamilies } from '../../../core/reference/catalog/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted, Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { Grid } from '../../foundation/grids/grid.tsx';
import { useCan } from '../../foundation/session/session.ts';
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

const useStyles = makeStyles({
  prices: { display: 'flex', flexWrap: 'wrap', fontVariantNumeric: 'tabular-nums' },
  price: { minWidth: '124px', textAlign: 'right' },
});

/** Each currency has the same place in every row. */
function Prices({ row, currencies }: { row: CatalogRow; currencies: readonly string[] }): ReactNode {
  const styles = useStyles();
  if (row.percent_of_parent) return <Muted>From the line that it covers</Muted>;
  return (
    <div className={styles.prices}>
      {currencies.map((currency) => (
        <span key={currency} className={styles.price}>
          {row.prices[currency] ? formatUnitPrice(row.prices[currency], currency) : '—'} <Muted>{currency}</Muted>
        </span>
      ))}
    </div>
  );
}

function Expansion({ row: { sku, family } }: { row: CatalogRow }): ReactNode {
  const mayChange = useCan('manage_catalog');
  return (
    <Stack gap="s">
      {mayChange && (
        <Row>
          <AppLink to={`/commcat/producthierarchy/ref?${new URLSearchParams({ family, sku })}`}>
            Edit this product
          </AppLink>
        </Row>
      )}
      <ProductPrices sku={sku} />
    </Stack>
  );
}

export function ProductsGrid({ defaultColumns }: { defaultColumns?: readonly string[] }): ReactNode {
  const families = useQuery(listProductFamilies, {}).data;
  const choices = useQuery(getCatalogChoices, {}).data;
  return (
    <Grid
      grid={catalogGrid}
      rowKey={({ sku }) => sku}
      cells={{ ...CELLS, prices: (row) => <Prices row={row} currencies={choices?.currencies ?? []} /> }}
      defaultColumns={defaultColumns}
      options={{
        family: plainOptions(families?.map(({ name }) => name)),
        go_to_market: plainOptions(choices?.go_to_markets),
        entitlement: plainOptions(choices?.entitlements),
      }}
      expansion={(row) => <Expansion row={row} />}
      empty={
        <EmptyState title="No products yet">
          A catalog admin can import a price list under SKU pricing, or add products to the hierarchy.
        </EmptyState>
      }
    />
  );
}
