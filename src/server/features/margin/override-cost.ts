import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import { isDraft } from '../../../core/quote/status.ts';
import { costOverridden } from '../../../core/reference/costs/events.ts';
import { overrideCost } from '../../../core/reference/costs/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { locked, noteEditor } from '../../quote/record/change-draft.ts';
import { lockQuote } from '../../quote/record/load-quote.ts';

/** The quote's own version stays, since nothing that its seller can see has changed. */
export const overrideCostHandler = implement(overrideCost, (ctx, { quote_id, sku, unit_cost, reason, version }) =>
  inTransaction(ctx, async (ctx) => {
    const quote = await lockQuote(ctx, quote_id);
    if (!isDraft(quote.status_id)) {
      throw new AppError('CONFLICT', `The costs of ${quote.number} are frozen. Recall or revise it to change them.`);
    }
    if (quote.is_locked) throw locked(quote);
    const former = await ctx.db
      .deleteFrom('cost_overrides')
      .where('quote_id', '=', quote_id)
      .where('sku', '=', sku)
      .returning('version')
      .executeTakeFirst();
    if ((former?.version ?? null) !== version) {
      throw new AppError(
        'STALE',
        `Someone has changed the cost of ${sku} on this quote. Look at it again, then retry.`,
      );
    }
    if (unit_cost !== null) {
      const line = ctx.db
        .selectFrom('quote_lines')
        .select('id')
        .where('quote_id', '=', quote_id)
        .where('sku', '=', sku);
      await line.limit(1).executeTakeFirstOrThrow(() => invalidField('sku', `${sku} is not on this quote.`));
      await ctx.db
        .insertInto('cost_overrides')
        .values({
          quote_id,
          sku,
          unit_cost,
          reason,
          set_by_name: nameOfActor(ctx.actor),
          set_at: ctx.now(),
          version: (version ?? 0) + 1,
        })
        .execute();
    } else if (!former) return null;
    // A cost decides whether finance is asked, so whoever sets one counts as having priced the quote, and may not
    // approve it.
    await noteEditor(ctx, quote_id);
    await record(ctx, costOverridden, quote_id, { sku, unit_cost, reason });
    return null;
  }),
);
