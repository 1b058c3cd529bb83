import type * as z from 'zod';
import { termMonths } from '../../../core/features/approvals/facts.ts';
import { withSellersEdits } from '../../../core/features/contracts/changes/charges.ts';
import { getChangeStanding, raiseChange, setChange } from '../../../core/features/contracts/changes/operations.ts';
import { isOutdated } from '../../../core/features/contracts/check-quote.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { CHANGE_LABELS } from '../../../core/quote/changes/contract-change.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inSnapshot, inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { lockForEdit, saveContent } from '../../quote/record/change-draft.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { linkQuote, loadLink } from '../contracts/links.ts';
import { loadContractHeader } from '../contracts/load-contracts.ts';
import { raiseFromContract } from '../contracts/raise-quote.ts';
import { linesRenewingEarly, renewedAgain } from './early-renewal.ts';
import { type WorkedOut, workOut } from './work-out.ts';

function linkTo(ctx: UserContext, quoteId: string, { change, contract }: WorkedOut): Promise<void> {
  return linkQuote(ctx, quoteId, { purpose: change.kind === 'change' ? 'change' : 'renewal', contracts: [contract] });
}

export async function draftChange(ctx: UserContext, input: z.output<typeof raiseChange.input>): Promise<Quote> {
  const isRenewal = input.kind === 'early_renewal';
  if (isRenewal && !can(ctx.actor, 'work_renewals'))
    throw new AppError('FORBIDDEN', 'Your roles do not allow renewals. Ask the owner of the contract or deal desk.');
  return raiseFromContract(ctx, input, await loadContractHeader(ctx, input.contract_id), async (ctx, id, headerFor) => {
    const workedOut = await workOut(ctx, input);
    const { contract, change, term, charges } = workedOut;
    const header = await headerFor({
      deal_type: isRenewal ? 'R' : 'E',
      title: CHANGE_LABELS[change.kind],
      contracts: [contract],
      term,
      joinsContract: true,
    });
    const fields = { ...header.fields, billing_frequency: change.terms.billing_frequency };
    const lines = withSortKeys(isRenewal ? await linesRenewingEarly(ctx, workedOut, fields) : charges);
    await insertQuote(ctx, { ...header, id, fields, lines, change });
    await linkTo(ctx, id, workedOut);
  });
}

export const raiseChangeHandler = implement(raiseChange, draftChange);

/** Works a draft change or early renewal out again. */
export function reworkChange(
  ctx: UserContext,
  { id, version, ...given }: z.output<typeof setChange.input>,
): Promise<Quote> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    const before = await loadContent(ctx, quote);
    const earlier = before.basis.change;
    if (!earlier) throw new AppError('CONFLICT', `${quote.number} does not change a contract.`);
    const {
      effective_date = earlier.effective_date,
      wanted = earlier.wanted,
      reconfigured = earlier.reconfigured,
      months = termMonths(quote.fields),
    } = given;
    const workedOut = await workOut(ctx, { ...earlier, effective_date, wanted, reconfigured, months }, earlier);
    const { change, term, charges } = workedOut;

    // The adjustment was worked out for the old total, so it no longer applies.
    const { adjustment: _adjustment, ...fields } = { ...quote.fields, ...term };
    const lines =
      change.kind === 'change'
        ? withSellersEdits({ lines: charges, change }, { lines: before.lines, change: earlier })
        : await renewedAgain(ctx, id, before, fields, workedOut);
    const summary = `Worked out the ${CHANGE_LABELS[change.kind].toLowerCase()} of ${change.contract_number} from ${formatDate(effective_date)}`;
    await saveContent(ctx, quote, before, { fields, lines: withSortKeys(lines), change, summary });
    await linkTo(ctx, id, workedOut);
    return loadQuote(ctx, id);
  });
}

export const setChangeHandler = implement(setChange, reworkChange);

export const getChangeStandingHandler = implement(getChangeStanding, (ctx, { id }) =>
  inSnapshot(ctx, async (ctx) => {
    const quote = await loadQuote(ctx, id);
    const link = quote.status_id === 'COMPLETED' ? null : await loadLink(ctx, id);
    return { is_outdated: link !== null && isOutdated(link) };
  }),
);
