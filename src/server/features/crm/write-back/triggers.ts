import { sql } from 'kysely';
import { documentExecuted } from '../../../../core/features/documents/events.ts';
import type { EventType } from '../../../../core/foundation/audit/event.ts';
import { primaryChanged, quoteEdited, quoteEvents, validityExtended } from '../../../../core/quote/events.ts';
import { QUOTE_STATUS_LABELS } from '../../../../core/quote/status.ts';
import type { QuoteAction } from '../../../../core/quote/transitions.ts';
import { type Listener, on } from '../../../foundation/audit/record.ts';
import { recurring } from '../../../foundation/jobs/job.ts';
import { inTransaction } from '../../../foundation/platform/context.ts';
import { quoteIsExpired } from '../../../quote/record/load-quote.ts';
import { isConnected } from '../salesforce/connection.ts';
import type { Milestone } from '../tables.ts';
import { requestSync, type SyncRequest } from './request-sync.ts';
import { noteMilestone } from './set-stage.ts';

const EXPIRY_CHECK_MINUTES = 60;

function syncOn<Details>(
  event: EventType<Details>,
  why: (details: Details) => Pick<SyncRequest, 'cause' | 'when'>,
): Listener {
  return on(event, async (ctx, quote_id, details) => {
    if (!isConnected(ctx.env)) return;
    const { opportunity_id, is_primary } = await ctx.db
      .selectFrom('quotes')
      .select(['opportunity_id', 'is_primary'])
      .where('id', '=', quote_id)
      .executeTakeFirstOrThrow();
    if (is_primary || event.type === primaryChanged.type)
      await requestSync(ctx, { opportunity_id, quote_id, ...why(details) });
  });
}

function milestoneOn(action: QuoteAction, milestone: Milestone | null): Listener {
  return on(quoteEvents[action], async (ctx, quoteId) => {
    if (!isConnected(ctx.env)) return;
    const { opportunity_id } = await ctx.db
      .selectFrom('quotes')
      .select('opportunity_id')
      .where('id', '=', quoteId)
      .executeTakeFirstOrThrow();
    await noteMilestone(ctx, opportunity_id, milestone);
  });
}

export const syncListeners: Listener[] = [
  milestoneOn('accept', 'accepted'),
  milestoneOn('book', 'booked'),
  milestoneOn('void_acceptance', null),
  milestoneOn('reverse_booking', null),
  syncOn(quoteEdited, () => ({ cause: 'The quote was edited', when: 'settled' })),
  syncOn(documentExecuted, () => ({ cause: 'Its signed PDF was made' })),
  syncOn(validityExtended, () => ({ cause: 'Its validity was extended' })),
  syncOn(primaryChanged, ({ is_primary }) => ({ cause: is_primary ? 'Became primary' : 'No longer primary' })),
  ...Object.values(quoteEvents).map((event) =>
    syncOn(event, ({ to }) => ({ cause: `Moved to ${QUOTE_STATUS_LABELS[to]}` })),
  ),
];

/** A quote expires without any event. */
export const syncExpired = recurring('sync-expired-quotes', EXPIRY_CHECK_MINUTES, async (ctx) => {
  if (!isConnected(ctx.env)) return;
  const expired = await ctx.db
    .selectFrom('quotes')
    .select(['id as quote_id', 'opportunity_id'])
    .where('is_primary', '=', true)
    .where(quoteIsExpired(ctx))
    .where(
      'expires_at',
      '>',
      sql<string>`(select max(requested_at) from crm_syncs where opportunity_id = quotes.opportunity_id)`,
    )
    .execute();
  for (const quote of expired)
    await inTransaction(ctx, (ctx) => requestSync(ctx, { ...quote, cause: 'The quote expired' }));
});
