import { randomUUID } from 'node:crypto';
import { invalidField } from '../../core/api/errors.ts';
import { parseInput } from '../../core/api/parse-input.ts';
import type { Opportunity } from '../../core/crm/opportunity.ts';
import { changedFields, checkFieldChanges, checkMayQuoteChannel } from '../../core/quotes/field-rules.ts';
import { type QuoteFields, quoteFieldsSchema } from '../../core/quotes/fields.ts';
import type { QuoteLine } from '../../core/quotes/line.ts';
import { createQuote, prepareQuote } from '../../core/quotes/operations.ts';
import { opportunityFor } from '../../core/quotes/redact.ts';
import { withSortKeys } from '../../core/workbench/line-order.ts';
import { secureAccessLines } from '../../core/workbench/secure-access.ts';
import { withNegotiatedTerms } from '../channel/negotiated.ts';
import { refreshOpportunity } from '../crm/load-opportunity.ts';
import { checkQuoteFields } from '../forms/check-quote-fields.ts';
import { implement } from '../http/handler.ts';
import type { UserContext } from '../platform/context.ts';
import { answerWithQuote } from './answer-with-quote.ts';
import { insertQuote, quoteExists } from './insert-quote.ts';
import { lockOpportunity } from './load-quote.ts';

/** Reads the CRM, so it runs outside a transaction. */
export async function freshOpportunity(ctx: UserContext, id: string): Promise<Opportunity> {
  return withNegotiatedTerms(ctx, await refreshOpportunity(ctx, id));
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
    const opportunity = await freshOpportunity(ctx, opportunity_id);
    const merged = { ...opportunity.fields, ...given };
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
