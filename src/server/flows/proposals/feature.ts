import { randomUUID } from 'node:crypto';
import { planHeaderEdit } from '../../../core/features/line-editor/header-edit.ts';
import { draftOf } from '../../../core/features/line-editor/patch.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { GivenCase } from '../../../core/quote/operations.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import {
  addProposalOption,
  listProposalOptions,
  removeProposalOption,
  submitProposalOptions,
} from '../../../core/quote/proposals/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayAddOption, mayWorkOn } from '../../../core/quote/rights.ts';
import { statusLabel } from '../../../core/quote/status.ts';
import { reworkChange } from '../../features/contract-changes/handlers.ts';
import { loadLink } from '../../features/contracts/links.ts';
import { rescopeRenewal } from '../../features/contracts/set-renewal-scope.ts';
import { applyEdit } from '../../features/line-editor/edit-quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { joinProposal, leaveProposal, loadOptions, otherOptions, proposalIdOf } from '../../quote/proposals/options.ts';
import { answerWithQuote, changeSeenQuote } from '../../quote/record/answer-with-quote.ts';
import { notYours } from '../../quote/record/change-draft.ts';
import { loadContent, loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { checkMayTake } from '../../quote/transitions/take-action.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { copy } from '../create/copy-quote.ts';
import { submit } from '../quote-life/submit-quote.ts';

/** As in the editor, ramps are cut or carried on, and an adjustment goes because it was made for another total. */
async function setTerm(ctx: UserContext, quote: Quote, contract_length: number): Promise<void> {
  const { id, version } = quote;
  const link = await loadLink(ctx, id);
  // A renewal's lines hold contracted prices for its dates, so they are worked out again for the new term.
  if (link?.purpose === 'renewal') {
    const contract_ids = link.contracts.map((contract) => contract.id);
    const term = { id, version, months: contract_length };
    await (link.change ? reworkChange(ctx, term) : rescopeRenewal(ctx, { ...term, contract_ids, restores: false }));
    return;
  }
  const content = await loadContent(ctx, quote);
  const term = { contract_length, contract_end_date: null, adjustment: null };
  const { commands } = planHeaderEdit(draftOf(content), term, productsBySku(content.basis), randomUUID);
  await applyEdit(ctx, { id, version, key: randomUUID(), commands });
}

export async function addOption(
  ctx: UserContext,
  original: Quote,
  name: string,
  contract_length?: number,
): Promise<Quote> {
  if (!mayWorkOn(ctx.actor, original)) throw notYours();
  if (!mayAddOption(ctx.actor, original))
    throw new AppError(
      'CONFLICT',
      `${original.number} is ${statusLabel(original).toLowerCase()}, so options cannot be added to it.`,
    );
  const id = randomUUID();
  await copy(ctx, original, id, name);
  await joinProposal(ctx, original, id);
  if (contract_length !== undefined && contract_length !== original.fields.contract_length)
    await setTerm(ctx, await loadQuote(ctx, id), contract_length);
  return loadQuote(ctx, id);
}

const addHandler = implement(addProposalOption, (ctx, { name, contract_length, ...seen }) =>
  changeSeenQuote(ctx, seen, (ctx, original) => addOption(ctx, original, name, contract_length)),
);

const removeHandler = implement(removeProposalOption, (ctx, { id }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockQuote(ctx, id);
    if (!mayWorkOn(ctx.actor, quote)) throw notYours();
    await leaveProposal(ctx, quote);
  }),
);

/** Submitting checks the products and the shipping, so an option need not have been taken through its steps. */
async function submitOption(ctx: UserContext, quote: Quote, given: GivenCase | undefined): Promise<Quote> {
  try {
    if (quote.status_id === 'TNC') return await submit(ctx, quote, { given });
    checkMayTake(ctx, quote, 'go_to_terms');
    return await submit(ctx, await transition(ctx, quote, 'go_to_terms'), { given });
  } catch (error) {
    if (!(error instanceof AppError) || error.code === 'UNAVAILABLE') throw error;
    throw new AppError(error.code, `Option ${quote.option_number}, ${quote.number}: ${error.message}`, error.fields);
  }
}

const submitHandler = implement(submitProposalOptions, (ctx, { others, business_case, ...seen }) =>
  changeSeenQuote(ctx, seen, async (ctx, quote) => {
    const inProposal = await otherOptions(ctx, quote);
    const drafts = [quote];
    for (const { id, version } of others) {
      const other = await lockQuote(ctx, id, version);
      if (!inProposal.some((option) => option.id === id) || drafts.some((draft) => draft.id === id))
        throw new AppError('CONFLICT', `${other.number} is not another option of this proposal.`);
      drafts.push(other);
    }
    drafts.sort((left, right) => (left.option_number ?? 0) - (right.option_number ?? 0));
    for (const draft of drafts) await submitOption(ctx, draft, business_case);
    return loadQuote(ctx, quote.id);
  }),
);

const listHandler = implement(listProposalOptions, async (ctx, { id }) =>
  loadOptions(ctx, await proposalIdOf(ctx, (await loadQuote(ctx, id)).id)),
);

export const proposals: Feature = { handlers: [listHandler, addHandler, removeHandler, submitHandler] };
