import { globalSearch } from '../../../core/features/search/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { findAccounts, findOpportunities, findQuotes } from './find-deals.ts';
import { findSkus } from './find-skus.ts';

const FINDERS = [findQuotes, findOpportunities, findAccounts, findSkus];

const searchHandler = implement(globalSearch, async (ctx, { text }) =>
  (await Promise.all(FINDERS.map((find) => find(ctx, text)))).flat(),
);

export const search: Feature = { handlers: [searchHandler] };
