import type { ReactNode } from 'react';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { ExportMenu } from '../../reference/catalog/export-menu.tsx';
import { ProductRules } from '../../reference/catalog/product-rules.tsx';
import { ProductsGrid } from '../../reference/catalog/products-grid.tsx';
import { ImportButton } from './import-button.tsx';
import { PriceLists } from './price-lists.tsx';

const COLUMNS = ['sku', 'name', 'calendar', 'prices', 'next_change'];

export default function PricingScreen(): ReactNode {
  return (
    <Page
      title="SKU pricing"
      description="Open a row to set one price, or import a list of many. An import is previewed before anything changes."
      actions={
        <>
          <ExportMenu />
          <ImportButton label="Import price list" appearance="primary" />
        </>
      }
    >
      <Tabs
        tabs={[
          { id: 'prices', label: 'Prices', content: <ProductsGrid defaultColumns={COLUMNS} /> },
          { id: 'lists', label: 'Imported lists', content: <PriceLists /> },
          { id: 'rules', label: 'Product rules', content: <ProductRules /> },
        ]}
      />
    </Page>
  );
}
