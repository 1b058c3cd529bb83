import { adviseOnProducts } from '../../core/catalog/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { tableHandlers } from '../tables/handlers.ts';
import { applyJobHandler } from './apply-job.ts';
import { catalogGridHandlers, getCatalogChoicesHandler } from './catalog-grid.ts';
import { findProductsHandler } from './find-products.ts';
import { hierarchyHandlers } from './hierarchy.ts';
import { previewJobHandler } from './preview-job.ts';
import { priceListActionHandlers } from './price-list-actions.ts';
import { priceListQueryHandlers } from './price-list-queries.ts';
import { priceHandlers } from './prices.ts';
import { loadAdvice } from './product-rules.ts';
import { retirementHandlers } from './retire-products.ts';
import { saveProductHandler } from './save-product.ts';
import { productRuleHandlers } from './save-product-rule.ts';
import { listProductFamiliesHandler, searchProductsHandler } from './search-products.ts';

export const catalog: Feature = {
  handlers: [
    searchProductsHandler,
    findProductsHandler,
    listProductFamiliesHandler,
    implement(adviseOnProducts, (ctx, { usage, deal }) => loadAdvice(ctx, usage, deal)),
    getCatalogChoicesHandler,
    saveProductHandler,
    ...catalogGridHandlers,
    ...hierarchyHandlers,
    ...retirementHandlers,
    ...priceHandlers,
    ...productRuleHandlers,
    ...priceListActionHandlers,
    ...priceListQueryHandlers,
    ...tableHandlers,
  ],
  jobs: [previewJobHandler, applyJobHandler],
};
