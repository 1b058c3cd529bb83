import { sql } from 'kysely';
import type { JobState } from '../../../core/foundation/jobs/operations.ts';
import { listMyMail, MAILS_PER_PAGE, type MailState } from '../../../core/foundation/mail/operations.ts';
import { implement } from '../http/handler.ts';
import type { Context } from '../platform/context.ts';
import { sendMailJob, unsealMail } from './queue-mail.ts';

const NOT_SET_UP = 'Headroom has no mail server yet. The mail will go once an IT admin has set one up.';

function stateOf({ env }: Context, { status, error }: Pick<JobState, 'status' | 'error'>): MailState {
  if (status === 'done') return { status: 'sent', cause: null };
  if (status === 'failed') return { status: 'failed', cause: error };
  return { status: 'queued', cause: env.SMTP_URL ? error : NOT_SET_UP };
}

/** What became of the latest mail on each topic. A mail is forgotten 30 days after it was sent or failed. */
export async function mailStates(ctx: Context, topics: string[]): Promise<Map<string | null, MailState>> {
  const jobs = await ctx.db
    .selectFrom('jobs')
    .select(['topic', 'status', 'error'])
    .where(sql<boolean>`topic = any(${topics}::text[])`)
    .orderBy('id')
    .execute();
  return new Map(jobs.map((job) => [job.topic, stateOf(ctx, job)]));
}

export const listMyMailHandler = implement(listMyMail, async (ctx, { page }) => {
  const jobs = await ctx.db
    .selectFrom('jobs')
    .select(['id', 'status', 'error', 'created_at', sql<string>`payload ->> 'sealed'`.as('sealed')])
    .where('kind', '=', sendMailJob.kind)
    .where('created_by', '=', ctx.actor.id)
    // A partner sees only the mail that they addressed, since the rest would name our approvers.
    .$if(ctx.actor.partner_account_id !== null, (query) => query.where('topic', 'is not', null))
    .orderBy('id', 'desc')
    .offset(page * MAILS_PER_PAGE)
    .limit(MAILS_PER_PAGE + 1)
    .execute();
  const mails = jobs.slice(0, MAILS_PER_PAGE).map((job) => {
    const { to, subject } = unsealMail(ctx.env, job.sealed);
    return { id: job.id, to, subject, queued_at: job.created_at, ...stateOf(ctx, job) };
  });
  return { mails, has_more: jobs.length > MAILS_PER_PAGE };
});
