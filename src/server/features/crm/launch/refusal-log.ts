import { sql } from 'kysely';
import {
  LAUNCH_REFUSAL_DAYS,
  type LaunchRefusal,
  listLaunchRefusals,
} from '../../../../core/features/crm/launch-refusals.ts';
import { addMinutes, DAY_MINUTES } from '../../../../core/foundation/time/dates.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { recurring } from '../../../foundation/jobs/job.ts';
import type { Context } from '../../../foundation/platform/context.ts';

const MAX_DETAIL_LENGTH = 200;
const MAX_LISTED = 500;

export interface Refused {
  reason: LaunchRefusal;
  /** Only from a request whose signature was right. */
  user?: { id: string; name: string };
  detail?: string;
}

const oneLine = (text: string): string =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, MAX_DETAIL_LENGTH);

/** Writes a refused launch to the server's log, and counts it where an IT admin can see it. */
export async function logRefusal(ctx: Context, { reason, user, detail }: Refused): Promise<void> {
  const key = { reason, crm_user_id: user?.id ?? '' };
  const latest = {
    crm_user_name: user ? oneLine(user.name) : null,
    detail: detail ? oneLine(detail) : null,
    last_at: ctx.now(),
  };
  ctx.log.warn({ ...key, detail: latest.detail }, 'A launch of the frame was refused.');
  await ctx.db
    .insertInto('crm_launch_refusals')
    .values({ ...key, ...latest, times: 1 })
    .onConflict((conflict) =>
      conflict.columns(['reason', 'crm_user_id']).doUpdateSet({ ...latest, times: sql`crm_launch_refusals.times + 1` }),
    )
    .execute();
}

const listHandler = implement(listLaunchRefusals, (ctx) =>
  ctx.db.selectFrom('crm_launch_refusals').selectAll().orderBy('last_at', 'desc').limit(MAX_LISTED).execute(),
);

export const refusalLogHandlers = [listHandler];

export const forgetOldRefusals = recurring('forget-old-launch-refusals', DAY_MINUTES, async (ctx) => {
  const cutOff = addMinutes(ctx.now(), -LAUNCH_REFUSAL_DAYS * DAY_MINUTES);
  await ctx.db.deleteFrom('crm_launch_refusals').where('last_at', '<', cutOff).execute();
});
