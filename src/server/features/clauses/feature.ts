import type { Feature } from '../../foundation/platform/feature.ts';
import { libraryHandlers } from '../../reference/clause-library/library.ts';
import { quoteClauseHandlers } from './quote-clauses.ts';

export const clauses: Feature = {
  handlers: [...libraryHandlers, ...quoteClauseHandlers],
};
