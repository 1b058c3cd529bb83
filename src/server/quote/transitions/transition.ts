import { sql, type UpdateObject } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { addDays, dateIn } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { quoteEvents, type TransitionDetails } from '../../../core/quote/events.ts';
import { partiesOf } from '../../../core/quote/parties.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { type QuoteStatus, statusLabel } from '../../../core/quote/status.ts';
import { type QuoteAction, statusAfter, TRANSITIONS } from '../../../core/quote/transitions.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { loadQuote } from '../record/load-quote.ts';
import { acceptedSibling, makePrimary, primaryQuoteId, stopBeingPrimary } from '../record/primary.ts';

type Columns = UpdateObject<Database, 'quotes'>;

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
    .where('id', '=', quote.fields.contracting_entity_id)
    .executeTakeFirstOrThrow();
  const { quote_validity_days } = await loadAppSettings(ctx);
  return {
    valid_until: addDays(dateIn(ctx.now(), entity.time_zone), quote_validity_days),
    time_zone: entity.time_zone,
  };
}

/** The parties follow the opportunity, and the CRM may have changed them under a frozen revision. */
async function checkSameParties(ctx: Context, quote: Quote): Promise<void> {
  const { facts } = await ctx.db
    .selectFrom('quote_revisions')
    .select('facts')
    .where((row) => row.and({ quote_id: quote.id, revision: quote.revision }))
    .executeTakeFirstOrThrow();
  if (Object.entries(partiesOf(quote, quote.fields)).every(([party, id]) => facts[party] === id)) return;
  throw new AppError(
    'CONFLICT',
    `The customer or a partner of ${quote.number} has changed since it was submitted. Its seller must change the opportunity back, or revise the quote.`,
  );
}

async function checkAcceptable(ctx: Context, quote: Quote): Promise<void> {
  if (quote.is_expired && quote.valid_until) {
    throw new AppError(
      'CONFLICT',
      `${quote.number} expired on ${formatDate(quote.valid_until)}, and can no longer be accepted.`,
    );
  }
  const sibling = await acceptedSibling(ctx, quote);
  if (sibling) throw new AppError('CONFLICT', `${sibling} has already been accepted for this opportunity.`);
  await checkSameParties(ctx, quote);
}

/** Does what the action needs beside the quote's row, and gives the columns that it sets on the row. */
async function prepare(ctx: Context, quote: Quote, action: QuoteAction, options: TransitionOptions): Promise<Columns> {
  if (TRANSITIONS[action].startsRevision)
    return { revision: quote.revision + 1, net_usd: null, valid_until: null, expires_at: null };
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
      return { valid_until, expires_at: sql`(${valid_until}::date + 1)::timestamp at time zone ${validity.time_zone}` };
    }
    case 'accept':
      await checkAcceptable(ctx, quote);
      return { accepted_at: ctx.now(), purchase_order: options.purchase_order ?? null };
    case 'book':
      await checkSameParties(ctx, quote);
      return {};
    case 'void_acceptance':
      return { accepted_at: null, purchase_order: null };
    case 'archive':
      return { pre_archive_status_id: quote.status_id };
    case 'restore':
      return { pre_archive_status_id: null };
    default:
      return {};
  }
}

/** Moves a quote that the caller has locked, and whose user's rights the caller has checked. */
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

  if (action === 'archive') await stopBeingPrimary(ctx, quote);
  if (action === 'accept' || (action === 'restore' && !(await primaryQuoteId(ctx, quote.opportunity_id))))
    await makePrimary(ctx, quote);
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
