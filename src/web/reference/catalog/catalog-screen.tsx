import type { ReactNode } from 'react';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { ExportMenu } from './export-menu.tsx';
import { ProductsGrid } from './products-grid.tsx';

export default function CatalogScreen(): ReactNode {
  return (
    <Page title="Catalog" description="Open a row for its prices and their history." actions={<ExportMenu />}>
      <ProductsGrid />
    </Page>
  );
}
