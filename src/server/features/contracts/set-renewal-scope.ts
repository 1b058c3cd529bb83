import type * as z from 'zod';
import { keepEdits } from '../../../core/features/contracts/keep-edits.ts';
import { setRenewalScope } from '../../../core/features/contracts/operations.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { termOf, yearsOf } from '../../../core/reference/quote-fields/term.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { lockForEdit, saveContent } from '../../quote/record/change-draft.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { linkQuote, loadLink } from './links.ts';
import { linesRenewing, loadForRenewal, renewalTerm } from './renewal-lines.ts';

/** Works a draft renewal out again, for other contracts or another term. */
export function rescopeRenewal(
  ctx: UserContext,
  { id, version, restores, ...scope }: z.output<typeof setRenewalScope.input>,
): Promise<Quote> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    const link = await loadLink(ctx, id);
    if (link ? link.purpose !== 'renewal' : !quote.is_renewal)
      throw new AppError('CONFLICT', `${quote.number} is not a renewal.`);
    if (link?.change)
      throw new AppError('CONFLICT', `${quote.number} is an early renewal, which has one contract and its own start.`);
    const renewed = await loadForRenewal(ctx, scope.contract_ids);
    const { contracts, joins } = renewed;
    const stranger = contracts.find(
      ({ account_id, currency_code }) =>
        account_id !== quote.account_id || currency_code !== quote.fields.currency_code,
    );
    if (stranger)
      throw invalidField(
        'contract_ids',
        `${stranger.number} is not a contract of ${quote.account_name} in ${quote.fields.currency_code}.`,
      );

    const before = await loadContent(ctx, quote);
    const fields = { ...quote.fields, ...renewalTerm(ctx, renewed, scope) };
    // A line that its contract has gained since the quote was last worked out cannot have been dropped by the seller.
    const offeredBefore = new Set(
      link?.contracts.flatMap(({ lines }) =>
        lines.flatMap((line) => (line.position <= link.last_position ? line.id : [])),
      ),
    );
    const fresh = await linesRenewing(ctx, contracts, fields, { keptUplift: before.basis.rates.uplift_pct });
    const lines = keepEdits(fresh, before.lines, {
      wasDropped: (lineId) => !restores && offeredBefore.has(lineId),
      years: fields.contract_start_date === quote.fields.contract_start_date ? yearsOf(fields).length : null,
    });
    const summary = `Set the quote to renew ${listOf(contracts.map(({ number }) => number))} until ${formatDate(termOf(fields).end)}`;
    await saveContent(ctx, quote, before, { fields, lines: withSortKeys(lines), summary });
    await ctx.db
      .updateTable('quotes')
      .set({ is_coterm: !joins && scope.end_date !== undefined })
      .where('id', '=', id)
      .execute();
    await linkQuote(ctx, id, { purpose: 'renewal', ...renewed });
    return loadQuote(ctx, id);
  });
}

export const setRenewalScopeHandler = implement(setRenewalScope, rescopeRenewal);
