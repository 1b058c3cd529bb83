import { randomUUID } from 'node:crypto';
import { type RawBuilder, type Selectable, sql } from 'kysely';
import { type BacktestResult, emptyBacktest } from '../../../../core/features/approvals/backtest.ts';
import { withoutMarginRules } from '../../../../core/features/approvals/margin-rules.ts';
import { getBacktest, startBacktest } from '../../../../core/features/approvals/policy-operations.ts';
import type { Policy } from '../../../../core/features/approvals/policy.ts';
import { notFound } from '../../../../core/foundation/api/errors.ts';
import { addDays, addMinutes } from '../../../../core/foundation/time/dates.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { json } from '../../../foundation/db/columns.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { defineJob, enqueue, handleJob } from '../../../foundation/jobs/job.ts';
import { type Context, inTransaction, type UserContext } from '../../../foundation/platform/context.ts';
import { loadWordingFields } from '../../../reference/facts/fact-fields.ts';
import { loadColleagues } from '../policy/colleagues.ts';
import { loadPolicies } from '../policy/policy-state.ts';
import type { ApprovalsTables } from '../tables.ts';
import type replayTask from './backtest.worker.ts';

/** Two batches are in memory at once, and each is a burst of work for the database that other requests wait behind. */
const BATCH_SIZE = 250;
const KEPT_MINUTES = 7 * 24 * 60;

const backtestJob = defineJob<{ id: string }>('backtest-approvals', 2, 'bulk');

interface Batch {
  /** JSON, left as text for the worker to parse. */
  revisions: string;
  size: number;
  /** The last revision's place, which the next batch starts after. */
  submitted_at: string;
  id: string;
}

/** Newest first. */
async function loadBatch(
  ctx: Context,
  inPeriod: RawBuilder<boolean>,
  after: Batch | undefined,
): Promise<Batch | undefined> {
  const isNext = after ? sql`(submitted_at, quote_revisions.id) < (${after.submitted_at}, ${after.id})` : sql`true`;
  const { rows } = await sql<Batch>`
    with batch as (
      select id, quote_id, (select number from quotes where quotes.id = quote_id), revision, submitted_at, facts
      from quote_revisions where ${inPeriod} and ${isNext} order by submitted_at desc, id desc limit ${BATCH_SIZE})
    select submitted_at::text, id, (select count(*)::int from batch) as size,
      (select json_agg(batch order by submitted_at desc, id desc)::text from batch) as revisions
    from batch last order by last.submitted_at, last.id limit 1`.execute(ctx.db);
  return rows[0];
}

type Period = { from: string; to: string };
type Setup = Selectable<ApprovalsTables['approval_backtests']>['setup'];

/** The published rules are set against `candidate` or, without one, against the draft. */
export async function backtestSetup(ctx: Context, period: Period, candidate?: Policy): Promise<Setup> {
  const { version, published, working } = await loadPolicies(ctx);
  const draft = candidate ?? working;
  const omits_margin = ctx.actor !== null && !can(ctx.actor, 'see_margin');
  const shown = (policy: Policy): Policy => (omits_margin ? withoutMarginRules(policy) : policy);
  return {
    ...period,
    version,
    omits_margin,
    published: shown(published.policy),
    draft: shown(draft),
    colleagues: await loadColleagues(ctx, { groups: [...published.policy.groups, ...draft.groups] }),
    field_keys: (await loadWordingFields(ctx)).map(({ key }) => key),
  };
}

export async function replayPeriod(
  ctx: Context,
  setup: Setup,
  reportProgress?: (percent: number) => Promise<void>,
): Promise<BacktestResult> {
  const inPeriod = sql<boolean>`(kind = 'submitted' and submitted_at >= ${`${setup.from}T00:00:00Z`} and submitted_at < ${`${addDays(setup.to, 1)}T00:00:00Z`})`;
  const { total } = await ctx.db
    .selectFrom('quote_revisions')
    .select(sql<number>`count(*)::int`.as('total'))
    .where(inPeriod)
    .executeTakeFirstOrThrow();

  let result = emptyBacktest(setup);
  let batch = await loadBatch(ctx, inPeriod, undefined);
  while (batch) {
    const replaying = ctx.workers.run<typeof replayTask>('backtest', { setup, result, batch: batch.revisions });
    [result, batch] = await Promise.all([
      replaying,
      batch.size < BATCH_SIZE ? undefined : loadBatch(ctx, inPeriod, batch),
    ]);
    await reportProgress?.(Math.min(99, (result.revision_count / total) * 100));
  }
  return result;
}

export const runBacktest = handleJob(backtestJob, async (ctx, { id }, job) => {
  const { setup } = await ctx.db
    .selectFrom('approval_backtests')
    .select('setup')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const result = await replayPeriod(ctx, setup, (percent) => job.reportProgress(percent));
  await ctx.db
    .updateTable('approval_backtests')
    .set({ result: json(result) })
    .where('id', '=', id)
    .execute();
});

export function queueBacktest(ctx: UserContext, period: Period, candidate?: Policy): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    const setup = await backtestSetup(ctx, period, candidate);
    const id = randomUUID();
    const job_id = await enqueue(ctx, backtestJob, { id }, { orderKey: 'backtests' });
    await ctx.db
      .deleteFrom('approval_backtests')
      .where('created_at', '<', addMinutes(ctx.now(), -KEPT_MINUTES))
      .execute();
    await ctx.db
      .insertInto('approval_backtests')
      .values({ id, job_id, created_by: ctx.actor.id, created_at: ctx.now(), setup: json(setup) })
      .execute();
    return { id };
  });
}

const startHandler = implement(startBacktest, (ctx, period) => queueBacktest(ctx, period));

const getHandler = implement(getBacktest, async ({ db, actor }, { id }) => {
  const found = await db
    .selectFrom('approval_backtests')
    .selectAll()
    .where('id', '=', id)
    .where('created_by', '=', actor.id)
    .executeTakeFirst();
  if (!found || !(found.setup.omits_margin || can(actor, 'see_margin'))) throw notFound('backtest');
  return { ...found.setup, job_id: found.job_id, result: found.result };
});

export const backtestHandlers = [startHandler, getHandler];
