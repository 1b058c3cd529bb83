import type { ReactNode } from 'react';
import { getProduct } from '../../../core/reference/catalog/admin-operations.ts';
import { productTranslations } from '../../../core/reference/translations/product-translations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';
import { ReferenceEditor } from '../settings/reference-editor.tsx';
import { searchSkus } from './search-skus.ts';

function English({ sku }: { sku: string }): ReactNode {
  const product = useQuery(getProduct, { sku }).data?.product;
  return (
    product && (
      <Card title="English">
        <span>{product.name}</span>
        {product.description && <Muted>{product.description}</Muted>}
      </Card>
    )
  );
}

export default function TranslationsScreen(): ReactNode {
  return (
    <Page
      title="Product translations"
      description="A document in another language prints these names and descriptions. Where one is missing, it prints the English, and the seller is told."
    >
      <ReferenceEditor
        table={productTranslations}
        searchSkus={searchSkus}
        about={({ sku }) => typeof sku === 'string' && <English sku={sku} />}
      />
    </Page>
  );
}
