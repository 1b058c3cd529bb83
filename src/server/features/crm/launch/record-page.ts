import { getOpportunityWrites } from '../../../../core/features/crm/frame.ts';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { loadOpportunity } from '../opportunities/load-opportunity.ts';

const getOpportunityWritesHandler = implement(getOpportunityWrites, async (ctx, { opportunity_id }) => {
  const { id } = await loadOpportunity(ctx, opportunity_id);
  const syncs = ctx.db
    .selectFrom('crm_syncs')
    .select(['id', 'finished_at'])
    .where('opportunity_id', '=', id)
    .orderBy('id', 'desc')
    .limit(1);
  // In this order, a write-back that finishes between the two reads is seen by at least one.
  const waiting = await syncs.where('status', '=', 'waiting').executeTakeFirst();
  const last = await syncs.where('status', '=', 'synced').executeTakeFirst();
  return {
    last_sync_id: last?.id ?? null,
    is_recent: (last?.finished_at ?? '') > addMinutes(ctx.now(), -1),
    is_writing: waiting !== undefined,
  };
});

export const recordPageHandlers = [getOpportunityWritesHandler];
