import { sql } from 'kysely';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { getJob } from '../../../core/foundation/jobs/operations.ts';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { implement } from '../http/handler.ts';
import type { Feature } from '../platform/feature.ts';
import { recurring } from './job.ts';
import { queueHandlers } from './queue-handlers.ts';

const KEPT_DAYS = 30;

const getJobHandler = implement(getJob, (ctx, { id }) =>
  ctx.db
    .selectFrom('jobs')
    .select(['id', 'status', 'progress', 'error'])
    .where('id', '=', id)
    .where('created_by', '=', ctx.actor.id)
    .executeTakeFirstOrThrow(() => notFound('job')),
);

const forgetOldJobs = recurring('forget-old-jobs', DAY_MINUTES, async (ctx) => {
  await ctx.db
    .deleteFrom('jobs')
    .where('finished_at', '<', addMinutes(ctx.now(), -KEPT_DAYS * DAY_MINUTES))
    .execute();
});

// PGlite has no autovacuum.
const vacuumEmbeddedDatabase = recurring('vacuum-embedded-database', DAY_MINUTES, async ({ db, env }) => {
  if (!env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
});

export const jobs: Feature = {
  handlers: [getJobHandler, ...queueHandlers],
  jobs: [forgetOldJobs, vacuumEmbeddedDatabase],
};
