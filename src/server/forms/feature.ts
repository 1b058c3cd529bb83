import { getQuoteForm } from '../../core/forms/operations.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { loadQuoteForm } from './load-quote-form.ts';
import { publishQuoteFormHandler } from './publish-quote-form.ts';

export const forms: Feature = { handlers: [implement(getQuoteForm, loadQuoteForm), publishQuoteFormHandler] };
