import type { ReactNode } from 'react';
import { productTranslations } from '../../../core/reference/translations/product-translations.ts';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { ReferenceEditor } from '../settings/reference-editor.tsx';
import { searchSkus } from './search-skus.ts';

export default function TranslationsScreen(): ReactNode {
  return (
    <Page
      title="Product translations"
      description="A document in another language prints these. Without one it prints the English, and the seller is told."
    >
      <ReferenceEditor table={productTranslations} searchSkus={searchSkus} />
    </Page>
  );
}
