import type { ReactNode } from 'react';
import { Page } from '../controls/page.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { ExportMenu } from './export-menu.tsx';
import { ImportButton } from './import-button.tsx';
import { PriceLists } from './price-lists.tsx';
import { ProductRules } from './product-rules.tsx';
import { ProductsGrid } from './products-grid.tsx';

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
