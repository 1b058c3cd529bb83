import { partnerForm } from '../../../core/quote/partner-form.ts';
import { getQuoteForm } from '../../../core/reference/forms/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { loadQuoteForm } from './load-quote-form.ts';

export const forms: Feature = {
  handlers: [
    implement(getQuoteForm, async (ctx) => {
      const form = await loadQuoteForm(ctx);
      return ctx.actor.partner_account_id === null ? form : partnerForm(form);
    }),
  ],
};
