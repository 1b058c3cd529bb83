import { sql, type Updateable } from 'kysely';
import { isProvisional } from '../../../../core/features/crm/record-id.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { handleJob } from '../../../foundation/jobs/job.ts';
import { type Context, inSnapshot } from '../../../foundation/platform/context.ts';
import { loadQuote } from '../../../quote/record/load-quote.ts';
import { primaryQuoteId } from '../../../quote/record/primary.ts';
import { loadSnapshot } from '../../../quote/revisions/revisions.ts';
import { loadMapping } from '../mapping/load-mapping.ts';
import { background } from '../salesforce/connection.ts';
import { withFreshDescriptions } from '../salesforce/describe.ts';
import type { CrmTables } from '../tables.ts';
import { attachApprovedPdf } from './attach-pdf.ts';
import { createOpportunity } from './create-opportunity.ts';
import type { Primary } from './outbound-values.ts';
import { syncJob } from './request-sync.ts';
import { setDueStage } from './set-stage.ts';
import { type Outcome, writeQuote } from './write-quote.ts';

/** Read at one instant, so that an edit cannot fall between a quote's header and its lines. */
function loadPrimary(ctx: Context, opportunityId: string): Promise<Primary | null> {
  return inSnapshot(ctx, async (ctx) => {
    const id = await primaryQuoteId(ctx, opportunityId);
    const quote = id && (await loadQuote(ctx, id));
    return quote ? { quote, snapshot: await loadSnapshot(ctx, quote) } : null;
  });
}

/** A stage that Salesforce refuses is noted, since the amount has been written by then. */
function noteOnStage(error: unknown): string {
  if (error instanceof AppError && error.code === 'REFUSED') return `The stage was not set. ${error.message}`;
  throw error;
}

async function sync(ctx: Context, syncId: number, knownId: string, replacedLineIds: string[]): Promise<Outcome> {
  const connection = background(ctx);
  const { mapping } = await loadMapping(ctx);
  const opportunityId = isProvisional(knownId)
    ? await withFreshDescriptions(connection, () => createOpportunity(connection, mapping, knownId))
    : knownId;
  const primary = await loadPrimary(ctx, opportunityId);
  const outcome = await withFreshDescriptions(connection, () =>
    writeQuote(connection, { opportunityId, primary, mapping, replacedLineIds }),
  );
  if (!primary || outcome.status !== 'synced') return outcome;
  // The file comes before the stage, because an org may lock an opportunity once it is closed.
  const ofFile = await attachApprovedPdf(connection, primary.quote, syncId);
  const ofStage = await setDueStage(connection, mapping, opportunityId).catch(noteOnStage);
  return { status: 'synced', message: [outcome.message, ofFile, ofStage].filter(Boolean).join(' ') || null };
}

export const runSync = handleJob(syncJob, async (ctx, { sync_id }, { isLastAttempt }) => {
  const row = ctx.db.updateTable('crm_syncs').where('id', '=', sync_id);
  async function end(changes: Updateable<CrmTables['crm_syncs']>): Promise<void> {
    await row.set({ finished_at: ctx.now(), ...changes }).execute();
  }
  const started = await row
    .set({ status: 'waiting', attempts: sql`attempts + 1` })
    .returning(['opportunity_id', 'replaced_line_ids'])
    .executeTakeFirst();
  if (!started) return;
  try {
    await end(await sync(ctx, sync_id, started.opportunity_id, started.replaced_line_ids));
  } catch (error) {
    const isKnown = error instanceof AppError;
    const isFinal = isLastAttempt || (isKnown && error.code !== 'UNAVAILABLE');
    const message = isKnown ? error.message : 'Headroom met an unexpected error. The server’s log has the details.';
    await end(isFinal ? { status: 'failed', message } : { status: 'retrying', message, finished_at: null });
    throw error;
  }
});
