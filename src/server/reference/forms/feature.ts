import { getQuoteForm } from '../../../core/reference/forms/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { loadQuoteForm } from './load-quote-form.ts';

export const forms: Feature = { handlers: [implement(getQuoteForm, loadQuoteForm)] };
