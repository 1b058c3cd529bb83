import { type RawBuilder, sql } from 'kysely';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { recurring } from '../../foundation/jobs/job.ts';
import type { Context } from '../../foundation/platform/context.ts';

// The edit that made a quote's present version is kept whole. Of an earlier one only the key can still be needed, by
// a browser that lost the answer and has been offline since. Once the key has gone too, a repeat is refused as stale,
// so it is never applied twice. The audit trail is a separate record, and is not touched.

export const KEY_KEPT_DAYS = 90;
const EDITS_PER_STEP = 5000;

const holdsContent = sql`(commands <> '[]' or grants <> '[]')`;

function superseded(ctx: Context, days: number, condition: RawBuilder<unknown> = sql`true`): RawBuilder<unknown> {
  return sql`(quote_id, key) in (
    select quote_id, key from quote_edits edit join quotes on quotes.id = quote_id
    where edit.version < quotes.version and at < ${addMinutes(ctx.now(), -days * DAY_MINUTES)} and ${condition}
    limit ${sql.lit(EDITS_PER_STEP)})`;
}

/** Short statements keep the first run, over years of edits, within the statement time-out. */
async function repeatUntilDone(ctx: Context, step: RawBuilder<unknown>): Promise<void> {
  while (Number((await step.execute(ctx.db)).numAffectedRows) === EDITS_PER_STEP);
}

async function compact(ctx: Context): Promise<void> {
  await repeatUntilDone(ctx, sql`delete from quote_edits where ${superseded(ctx, KEY_KEPT_DAYS)}`);
  await repeatUntilDone(
    ctx,
    sql`update quote_edits set commands = '[]', grants = '[]' where ${superseded(ctx, 1, holdsContent)}`,
  );
}

export const compactEditLogs = recurring('compact-edit-logs', DAY_MINUTES, compact, 'bulk');
