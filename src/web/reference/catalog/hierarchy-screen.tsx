import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getCatalogChoices, getProduct } from '../../../core/reference/catalog/admin-operations.ts';
import {
  listProductFamilies,
  MAX_FOUND_PRODUCTS,
  type ProductFamily,
  searchProducts,
} from '../../../core/reference/catalog/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { SearchField } from '../../foundation/controls/inputs/search-field.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { FamilyColumn } from './family-column.tsx';
import { HierarchyColumn } from './hierarchy-column.tsx';
import { PortfolioColumn } from './portfolio-column.tsx';
import { ProductCard } from './product-card.tsx';
import { ProductDialog } from './product-dialog.tsx';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1.7fr)',
    gap: tokens.spacingHorizontalL,
    '@media (max-width: 768px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

type Place = Partial<Record<'q' | 'portfolio' | 'family' | 'sku', string>>;

function Hierarchy({ portfolios, families }: { portfolios: string[]; families: ProductFamily[] }): ReactNode {
  const styles = useStyles();
  const [params, setParams] = useSearchParams();
  const place: Place = Object.fromEntries(params);
  const { q = '', sku = '' } = place;
  const go = (next: Place): void =>
    setParams(
      Object.entries(next).filter(([, value]) => value),
      { replace: true },
    );
  const [isCreating, setCreating] = useState(false);

  const named = families.find(({ name }) => name === place.family);
  const portfolio =
    named?.portfolio ?? portfolios.find((name) => name === place.portfolio) ?? (q ? '' : (portfolios[0] ?? ''));
  const family = named ?? families.find((member) => member.portfolio === portfolio);
  const products = useQuery(searchProducts, q ? { text: q } : family ? { family: family.name } : null);
  const chosen = useQuery(getProduct, sku ? { sku } : null);
  const open = (product: { sku: string; family: string }): void =>
    go({ family: product.family, sku: product.sku.trim() });

  const found = products.data ?? [];
  const choices = found.map((product) => ({
    value: product.sku,
    label: (
      <>
        {product.name} {product.is_retired && <Muted>Retired</Muted>}
      </>
    ),
    aside: product.sku,
  }));
  const emptyNote = q ? 'No product matches.' : 'This family has no products yet.';
  const fullNote = found.length === MAX_FOUND_PRODUCTS && 'There are more. Search to find them.';
  return (
    <Page
      title="Product hierarchy"
      description="Portfolios hold families, and families hold products."
      actions={
        <>
          <AppLink to="/commcat/productmatches/ref">Remembered matches</AppLink>
          <Button appearance="primary" disabledFocusable={families.length === 0} onClick={() => setCreating(true)}>
            New product
          </Button>
        </>
      }
    >
      <SearchField
        label="Search products"
        value={q}
        onChange={(text) => go(text ? { q: text } : { family: place.family, sku })}
      />
      <div className={styles.columns}>
        <PortfolioColumn {...{ portfolios, families }} value={portfolio} onChange={(name) => go({ portfolio: name })} />
        <FamilyColumn
          {...{ portfolio, portfolios, families, family }}
          onChange={(name) => go({ portfolio, family: name })}
        />
        <HierarchyColumn
          title={q ? 'Matching products' : 'Products'}
          choices={choices}
          value={sku}
          onChange={(next) => go({ q, family: found.find((product) => product.sku === next)?.family, sku: next })}
          actions={[]}
          note={products.error?.message ?? (products.data?.length === 0 ? emptyNote : fullNote)}
        />
      </div>
      {sku && <Loadable query={chosen}>{({ product }) => <ProductCard product={product} onSaved={open} />}</Loadable>}
      {isCreating && (
        <ProductDialog family={(family ?? families[0])?.name ?? ''} onSaved={open} onClose={() => setCreating(false)} />
      )}
    </Page>
  );
}

export default function HierarchyScreen(): ReactNode {
  const choices = useQuery(getCatalogChoices, {});
  const families = useQuery(listProductFamilies, {});
  return (
    <Loadable query={choices}>
      {({ portfolios }) => (
        <Loadable query={families}>{(all) => <Hierarchy portfolios={portfolios} families={all} />}</Loadable>
      )}
    </Loadable>
  );
}
