import type { Feature } from '../../foundation/platform/feature.ts';
import { askStaffToSend } from './ask-staff-to-send.ts';
import { checkTranslationsHandler } from './check-translations.ts';
import { downloadHandlers } from './downloads.ts';
import { executeDocument } from './execute-document.ts';
import { handOverHandler } from './hand-over.ts';
import { offerOptionsHandler } from './offer-options.ts';
import { offerHandlers } from './offer.ts';
import { previewTemplateHandler } from './preview-template.ts';
import { attachOrderHandler } from './purchase-order.ts';
import { sendHandlers } from './send-quote.ts';
import { signingHandlers } from './signing.ts';

export const documents: Feature = {
  handlers: [
    ...downloadHandlers,
    ...sendHandlers,
    ...offerHandlers,
    offerOptionsHandler,
    checkTranslationsHandler,
    previewTemplateHandler,
    handOverHandler,
    attachOrderHandler,
    ...signingHandlers,
  ],
  jobs: [executeDocument],
  listeners: [askStaffToSend],
};
