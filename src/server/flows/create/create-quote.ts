import { randomUUID } from 'node:crypto';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import { createQuote, prepareQuote } from '../../../core/quote/operations.ts';
import { opportunityFor, permittedChanges } from '../../../core/quote/redact.ts';
import { type Opportunity, withTermsOf } from '../../../core/reference/opportunities/opportunity.ts';
import {
  changedFields,
  checkFieldChanges,
  checkMayQuoteChannel,
} from '../../../core/reference/quote-fields/field-rules.ts';
import { type QuoteFields, quoteFieldsSchema } from '../../../core/reference/quote-fields/fields.ts';
import { secureAccessLines } from '../../../core/reference/quote-fields/secure-access.ts';
import { refreshOpportunity } from '../../features/crm/opportunities/load-opportunity.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../../quote/record/answer-with-quote.ts';
import { insertQuote, quoteExists } from '../../quote/record/insert-quote.ts';
import { lockOpportunity } from '../../quote/record/load-quote.ts';
import { withNegotiatedDefaults } from '../../reference/channel/negotiated.ts';
import { checkQuoteFields } from '../../reference/forms/check-quote-fields.ts';

/** Reads the CRM, so it runs outside a transaction. */
export async function freshOpportunity(ctx: UserContext, id: string): Promise<Opportunity> {
  return withNegotiatedDefaults(ctx, await refreshOpportunity(ctx, id));
}

function firstLines(fields: QuoteFields): QuoteLine[] {
  return withSortKeys(secureAccessLines(fields).map((line) => ({ ...line, id: randomUUID() })));
}

export const prepareQuoteHandler = implement(prepareQuote, async (ctx, { opportunity_id }) =>
  opportunityFor(ctx.actor, await freshOpportunity(ctx, opportunity_id)),
);

export const createQuoteHandler = implement(
  createQuote,
  async (ctx, { id = randomUUID(), opportunity_id, fields: given }) => {
    const opportunity = withTermsOf(await freshOpportunity(ctx, opportunity_id), given?.sales_channel);
    const merged = { ...opportunity.fields, ...permittedChanges(ctx.actor, opportunity, given) };
    checkFieldChanges(ctx.actor, opportunity.fields, merged);
    const fields = parseInput(quoteFieldsSchema, await checkQuoteFields(ctx, merged));
    if (fields.quote_type === 'LEGACY') throw invalidField('quote_type', 'Legacy quotes come only from an import.');
    checkMayQuoteChannel(ctx.actor, fields);
    const typed = changedFields(opportunity.fields, merged);
    const sources = Object.fromEntries(Object.entries(opportunity.sources).filter(([name]) => !typed.includes(name)));

    return answerWithQuote(ctx, id, async (ctx) => {
      await lockOpportunity(ctx, opportunity.id);
      if (!(await quoteExists(ctx, id)))
        await insertQuote(ctx, { id, opportunity_id: opportunity.id, fields, sources, lines: firstLines(fields) });
    });
  },
);
