import type { Feature } from '../../foundation/platform/feature.ts';
import { publishQuoteFormHandler } from './publish-quote-form.ts';

export const formPublishing: Feature = { handlers: [publishQuoteFormHandler] };
