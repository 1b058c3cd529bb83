import type { Feature } from '../platform/feature.ts';
import { libraryHandlers } from './library.ts';
import { copyClauseChanges, quoteTermsHandlers } from './quote-terms.ts';

export const terms: Feature = { handlers: [...libraryHandlers, ...quoteTermsHandlers], listeners: [copyClauseChanges] };
