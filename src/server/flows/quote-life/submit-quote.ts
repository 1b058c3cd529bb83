import type { BusinessCase } from '../../../core/features/approvals/business-case.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { type GivenCase, issueBudgetary, submitQuote } from '../../../core/quote/operations.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { checkChannel } from '../../../core/reference/quote-fields/field-rules.ts';
import { quoteFieldsSchema } from '../../../core/reference/quote-fields/fields.ts';
import { checkBusinessCase } from '../../features/approvals/business-case/case-form.ts';
import { needsApprovalForDiscount } from '../../features/approvals/policy/needs-approval.ts';
import { approveQuote, askNextStep } from '../../features/approvals/requests/advance.ts';
import { openApproval } from '../../features/approvals/requests/open-approval.ts';
import { withdrawApproval } from '../../features/approvals/requests/withdraw.ts';
import { checkAgainstContracts } from '../../features/contracts/check-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context, UserContext } from '../../foundation/platform/context.ts';
import { changeSeenQuote } from '../../quote/record/answer-with-quote.ts';
import { noteEditor } from '../../quote/record/change-draft.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { withPartnerStanding } from '../../quote/record/price-basis.ts';
import { checkMayTake } from '../../quote/transitions/take-action.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { checkQuoteFields } from '../../reference/forms/check-quote-fields.ts';
import { freezeRevision } from './freeze-revision.ts';
import { checkProducts, checkShipping } from './readiness.ts';

/**
 * Loads a draft and checks it again, since the form, the product rules and the opportunity may have changed since its
 * last edit.
 */
async function loadIssuable(ctx: UserContext, quote: Quote): Promise<QuoteContent> {
  const content = await loadContent(ctx, quote);
  // A field added to the form since then takes its default, which the approval rules may test.
  const fields = parseInput(quoteFieldsSchema, await checkQuoteFields(ctx, await withPartnerStanding(ctx, quote)));
  if (!fields.contracting_entity_id) throw invalidField('contracting_entity_id', 'Choose the contracting entity.');
  checkChannel(fields, quote);
  await checkProducts(ctx, quote, { ...content, fields });
  return { ...content, fields };
}

/** The business case that the seller has just given, or that of the submission which this one continues. */
type Reasoning = { given?: GivenCase } | { carried: BusinessCase | null };

/** Submits a quote that the caller has locked. */
export async function submit(ctx: UserContext, quote: Quote, reasoning: Reasoning = {}): Promise<Quote> {
  checkMayTake(ctx, quote, 'submit');
  const content = await loadIssuable(ctx, quote);
  await checkShipping(ctx, quote, content);
  const business_case =
    'carried' in reasoning ? reasoning.carried : await checkBusinessCase(ctx, quote, content, reasoning.given);

  const { snapshot, facts } = await freezeRevision(ctx, quote, content, 'submitted');
  await checkAgainstContracts(ctx, quote.id);
  await noteEditor(ctx, quote.id);
  const pending = await transition(ctx, quote, 'submit');

  const approval = await openApproval(ctx, pending, { facts, content, clauses: snapshot.clauses, business_case });
  const needsDecision = await askNextStep(ctx, approval);
  if (!needsDecision) await approveQuote(ctx, approval);
  return loadQuote(ctx, quote.id);
}

/** Takes a pending quote back, as a draft of its next revision. */
export async function recall(ctx: Context, quote: Quote, reason?: string): Promise<Quote> {
  await withdrawApproval(ctx, quote);
  return transition(ctx, quote, 'recall', { reason });
}

export const submitHandler = implement(submitQuote, (ctx, { business_case, ...seen }) =>
  changeSeenQuote(ctx, seen, (ctx, quote) => submit(ctx, quote, { given: business_case })),
);

export const issueBudgetaryHandler = implement(issueBudgetary, (ctx, seen) =>
  changeSeenQuote(ctx, seen, async (ctx, quote) => {
    checkMayTake(ctx, quote, 'issue_budgetary');
    const { facts } = await freezeRevision(ctx, quote, await loadIssuable(ctx, quote), 'budgetary');
    if (await needsApprovalForDiscount(ctx, facts)) {
      throw new AppError(
        'REFUSED',
        'This discount needs approval, so the quote cannot be budgetary. Lower it, or submit the quote.',
      );
    }
    return transition(ctx, quote, 'issue_budgetary');
  }),
);
