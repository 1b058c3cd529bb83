import { adviseOnProducts } from '../../core/catalog/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { tableHandlers } from '../tables/handlers.ts';
import { findProductsHandler } from './find-products.ts';
import { loadAdvice } from './product-rules.ts';
import { listProductFamiliesHandler, searchProductsHandler } from './search-products.ts';

export const catalog: Feature = {
  handlers: [
    ...tableHandlers,
    searchProductsHandler,
    findProductsHandler,
    listProductFamiliesHandler,
    implement(adviseOnProducts, (ctx, { usage, deal }) => loadAdvice(ctx, usage, deal)),
  ],
};
