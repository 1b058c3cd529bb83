import { adviseOnProducts } from '../../../core/reference/catalog/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { catalogGridHandlers, getCatalogChoicesHandler } from './catalog-grid.ts';
import { findProductsHandler } from './find-products.ts';
import { hierarchyHandlers } from './hierarchy.ts';
import { matchProductsHandler } from './match-products.ts';
import { priceHandlers } from './prices.ts';
import { productMatchHandlers } from './product-matches.ts';
import { loadAdvice } from './product-rules.ts';
import { retirementHandlers } from './retire-products.ts';
import { productRuleHandlers } from './save-product-rule.ts';
import { saveProductHandler } from './save-product.ts';
import { listProductFamiliesHandler, searchProductsHandler } from './search-products.ts';

export const catalog: Feature = {
  handlers: [
    searchProductsHandler,
    findProductsHandler,
    matchProductsHandler,
    listProductFamiliesHandler,
    implement(adviseOnProducts, (ctx, { usage, deal, owned }) => loadAdvice(ctx, usage, deal, owned)),
    getCatalogChoicesHandler,
    saveProductHandler,
    ...catalogGridHandlers,
    ...hierarchyHandlers,
    ...retirementHandlers,
    ...priceHandlers,
    ...productRuleHandlers,
    ...productMatchHandlers,
  ],
};
