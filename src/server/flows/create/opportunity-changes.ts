import { checkPatch } from '../../../core/features/line-editor/check-patch.ts';
import { draftOf, patchFields, patchOf } from '../../../core/features/line-editor/patch.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { listOpportunityChanges, takeOpportunityChanges } from '../../../core/quote/operations.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { fieldsFor } from '../../../core/quote/redact.ts';
import { type FieldWords, fieldWordsOf } from '../../../core/quote/revisions/describe-fields.ts';
import { type Opportunity, withTermsOf } from '../../../core/reference/opportunities/opportunity.ts';
import { changedFields } from '../../../core/reference/quote-fields/field-rules.ts';
import type { FieldValues, QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import { loadOpportunity, refreshOpportunity } from '../../features/crm/opportunities/load-opportunity.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../../quote/record/answer-with-quote.ts';
import { lockForEdit, saveContent } from '../../quote/record/change-draft.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { withNegotiatedDefaults } from '../../reference/channel/negotiated.ts';
import { loadQuoteForm } from '../../reference/forms/load-quote-form.ts';

// Whoever may see a quote may see how its opportunity has changed, so the opportunity is read without a user.

/** These choose the partner's discount. */
const PROGRAMME_FIELDS = ['partner_type', 'opportunity_is_registered_deal', 'reseller_name', 'distributor_name'];

async function changesOf(
  ctx: UserContext,
  quote: Quote,
  mirrored: Opportunity,
): Promise<{ opportunity: Opportunity; changes: FieldWords[] }> {
  const { opportunity_fields: taken } = await ctx.db
    .selectFrom('quotes')
    .select('opportunity_fields')
    .where('id', '=', quote.id)
    .executeTakeFirstOrThrow();
  const moved = changedFields(fieldsFor(ctx.actor, quote, taken), fieldsFor(ctx.actor, quote, mirrored.fields));
  // A quote through a channel of its own is offered the terms of the party that it invoices.
  const channel = (moved.includes('sales_channel') ? mirrored : quote).fields.sales_channel;
  const opportunity = withTermsOf(await withNegotiatedDefaults(ctx, mirrored), channel);
  const differing = changedFields(quote.fields, opportunity.fields);
  // A value that can no longer be read raises a question on a new quote, and leaves this one alone.
  const isOffered = ({ field }: FieldWords): boolean =>
    moved.includes(field) && differing.includes(field) && !(field in opportunity.questions);
  return { opportunity, changes: fieldWordsOf(await loadQuoteForm(ctx)).filter(isOffered) };
}

/** What comes from the CRM obeys the same limits as what is typed. */
function fieldsTaking(content: QuoteContent, values: FieldValues): QuoteFields {
  const draft = draftOf(content);
  // An adjustment is an amount of the old currency, so it goes with it.
  const fields = 'currency_code' in values ? { ...values, adjustment: null } : values;
  const patch = patchOf(draft, [{ type: 'set_fields', fields }]);
  checkPatch(draft, patch, { products: productsBySku(content.basis), remembered: new Map() });
  if (patch.fields.has('currency_code') && content.lines.some(({ unit_list_price }) => unit_list_price)) {
    throw new AppError(
      'REFUSED',
      `This quote has prices entered in ${content.fields.currency_code}. Leave the currency out here, and change it in the quote's details, which asks about them.`,
    );
  }
  return patchFields(content.fields, patch);
}

export const opportunityChangeHandlers = [
  implement(listOpportunityChanges, async (ctx, { id }) => {
    const quote = await loadQuote(ctx, id);
    const { opportunity, changes } = await changesOf(
      ctx,
      quote,
      await refreshOpportunity({ ...ctx, actor: null }, quote.opportunity_id),
    );
    return changes.map(({ field, label, inWords }) => ({
      field,
      label,
      on_quote: inWords(quote.fields[field]),
      in_crm: inWords(opportunity.fields[field]),
    }));
  }),

  implement(takeOpportunityChanges, (ctx, { id, version, fields: wanted }) =>
    answerWithQuote(ctx, id, async (ctx) => {
      const quote = await lockForEdit(ctx, id, version);
      const mirrored = await loadOpportunity({ ...ctx, actor: null }, quote.opportunity_id);
      const { opportunity, changes } = await changesOf(ctx, quote, mirrored);
      const taken = changes.filter(({ field }) => wanted.includes(field));
      await ctx.db
        .updateTable('quotes')
        .set({ opportunity_fields: json(mirrored.fields) })
        .where('id', '=', id)
        .execute();
      if (taken.length === 0) return;

      const names = taken.flatMap(({ field, companions }) => [field, ...companions]);
      const sources = {
        ...quote.sources,
        ...Object.fromEntries(Object.entries(opportunity.sources).filter(([name]) => names.includes(name))),
      };
      const content = await loadContent(ctx, quote);
      await saveContent(ctx, { ...quote, sources }, content, {
        fields: fieldsTaking(
          content,
          Object.fromEntries(names.map((name) => [name, opportunity.fields[name] ?? null])),
        ),
        lines: content.lines,
        summary: `Took from the opportunity: ${listOf(taken.map(({ label }) => label))}`,
        reprice: names.some((name) => PROGRAMME_FIELDS.includes(name)),
        isFromCrm: true,
      });
    }),
  ),
];
