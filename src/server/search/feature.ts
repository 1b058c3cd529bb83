import { globalSearch } from '../../core/search/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { findAccounts, findOpportunities, findQuotes } from './find-deals.ts';
import { findSkus } from './find-skus.ts';

const FINDERS = [findQuotes, findOpportunities, findAccounts, findSkus];

const searchHandler = implement(globalSearch, async (ctx, { text }) =>
  (await Promise.all(FINDERS.map((find) => find(ctx, text)))).flat(),
);

export const search: Feature = { handlers: [searchHandler] };
