import type { UpdateObject } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { addDays, dateIn } from '../../../core/foundation/time/dates.ts';
import { quoteEvents, type TransitionDetails } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { type QuoteStatus, statusLabel } from '../../../core/quote/status.ts';
import { type QuoteAction, statusAfter, TRANSITIONS } from '../../../core/quote/transitions.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { loadQuote } from '../record/load-quote.ts';
import { endOfDay } from '../record/set-validity.ts';

type Columns = UpdateObject<Database, 'quotes'>;

const NOT_ISSUED: Columns = {
  net_usd: null,
  issued_discount_pct: null,
  issued_annual_value: null,
  issued_margin_pct: null,
  issued_family: null,
  issued_size: null,
  issued_region: null,
  valid_until: null,
  expires_at: null,
};

const NOT_ORDERED: Columns = {
  accepted_at: null,
  purchase_order: null,
  erp_order_number: null,
  erp_rejection: null,
};

export interface TransitionOptions extends Pick<TransitionDetails, 'reason' | 'purchase_order' | 'is_automatic'> {
  /** For an approval that rests on earlier ones, the day on which the first of them expires. */
  valid_until?: string;
}

/** Refuses an action that the quote's state does not allow. Gives the status that it would lead to. */
export function checkTransition(quote: Quote, action: QuoteAction): QuoteStatus {
  const next = statusAfter(quote, action);
  if (next) return next;
  const state = quote.quote_type === 'LEGACY' ? 'a legacy quote' : `in the state ${statusLabel(quote)}`;
  throw new AppError('CONFLICT', `${quote.number} cannot be ${TRANSITIONS[action].done}, because it is ${state}.`);
}

/** The last day of an approval given now, and the time zone in which that day ends. */
export async function validityFromNow(ctx: Context, quote: Quote): Promise<{ valid_until: string; time_zone: string }> {
  const entity = await ctx.db
    .selectFrom('contracting_entities')
    .select('time_zone')
    .where('id', '=', quote.fields.contracting_entity_id ?? null)
    .executeTakeFirstOrThrow();
  const { quote_validity_days } = await loadAppSettings(ctx);
  return {
    valid_until: addDays(dateIn(ctx.now(), entity.time_zone), quote_validity_days),
    time_zone: entity.time_zone,
  };
}

/** Does what the action needs beside the quote's row, and gives the columns that it sets on the row. */
async function prepare(ctx: Context, quote: Quote, action: QuoteAction, options: TransitionOptions): Promise<Columns> {
  if (TRANSITIONS[action].startsRevision) return { ...NOT_ISSUED, revision: quote.revision + 1 };
  switch (action) {
    case 'approve': {
      const validity = await validityFromNow(ctx, quote);
      const valid_until =
        options.valid_until && options.valid_until < validity.valid_until ? options.valid_until : validity.valid_until;
      await ctx.db
        .updateTable('quote_revisions')
        .set({ approved_at: ctx.now(), valid_until })
        .where('quote_id', '=', quote.id)
        .where('revision', '=', quote.revision)
        .execute();
      return { valid_until, expires_at: endOfDay(valid_until, validity.time_zone) };
    }
    case 'accept':
      return { accepted_at: ctx.now(), purchase_order: options.purchase_order ?? null };
    case 'void_acceptance':
      return NOT_ORDERED;
    case 'archive':
      return { pre_archive_status_id: quote.status_id };
    case 'restore':
      return { pre_archive_status_id: null };
    default:
      return {};
  }
}

/**
 * Changes the status of a locked quote, and records that. It checks only the transition table: the flow that calls it
 * checks the user's rights and does the rest of the step.
 */
export async function transition(
  ctx: Context,
  quote: Quote,
  action: QuoteAction,
  options: TransitionOptions = {},
): Promise<Quote> {
  const to = checkTransition(quote, action);
  const columns = await prepare(ctx, quote, action, options);
  await ctx.db
    .updateTable('quotes')
    .set({ ...columns, status_id: to, version: quote.version + 1, updated_at: ctx.now() })
    .where('id', '=', quote.id)
    .execute();

  const { reason, purchase_order, is_automatic } = options;
  await record(ctx, quoteEvents[action], quote.id, {
    from: quote.status_id,
    to,
    revision: quote.revision,
    reason,
    purchase_order,
    is_automatic,
  });
  return loadQuote({ ...ctx, actor: null }, quote.id);
}
