import { createHash, createHmac, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { recurring } from '../jobs/job.ts';
import type { Context } from '../platform/context.ts';
import { seal, unseal } from '../platform/secrets.ts';

const POLL_MS = 100;
const MAX_LOOKS = 30;
/** A receipt that has no answer after this long belongs to a server that stopped halfway. */
const ABANDONED_AFTER_MINUTES = 2;

export interface KeyedRequest {
  key: string;
  operationName: string;
  input: unknown;
}

export interface Outcome {
  answer: unknown;
  /** False when the answer is more than its data, such as a file or a new session's cookie. */
  canBeRepeated: boolean;
}

interface Receipt {
  attempt_id: string;
  received_at: string;
  answer: string | null;
}

/** The same content always gives the same text, whatever the order of its keys. */
function canonical(value: unknown): unknown {
  if (value instanceof Uint8Array) return createHash('sha256').update(value).digest('hex');
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1));
  return Object.fromEntries(entries.map(([name, part]) => [name, canonical(part)]));
}

/** The hash is keyed, because the input may hold a password. */
function receiptIdOf({ env, actor }: Context, { key, operationName, input }: KeyedRequest): string {
  const request = JSON.stringify([actor?.id, actor?.impersonator?.id, operationName, key, canonical(input)]);
  return createHmac('sha256', env.HEADROOM_SECRET).update(request).digest('hex');
}

function findReceipt(ctx: Context, id: string): Promise<Receipt | undefined> {
  return ctx.db
    .selectFrom('request_receipts')
    .select(['attempt_id', 'received_at', 'answer'])
    .where('id', '=', id)
    .executeTakeFirst();
}

function stillRunning(): AppError {
  return new AppError('UNAVAILABLE', 'This request is still being carried out. Please try again in a moment.');
}

/** Waits for any other attempt's transaction, and refuses if that one has committed. */
async function claimReceipt(ctx: Context, id: string, attempt_id: string): Promise<void> {
  await ctx.db
    .insertInto('request_receipts')
    .values({ id, attempt_id, received_at: ctx.now() })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ attempt_id }).where('request_receipts.attempt_id', '=', attempt_id),
    )
    .returning('id')
    .executeTakeFirstOrThrow(stillRunning);
}

async function firstAnswer(ctx: Context, id: string): Promise<unknown> {
  for (let looks = 0; looks < MAX_LOOKS; looks++) {
    const receipt = await findReceipt(ctx, id);
    if (!receipt) break;
    if (receipt.answer !== null) return JSON.parse(unseal(ctx.env, receipt.answer));
    if (addMinutes(receipt.received_at, ABANDONED_AFTER_MINUTES) < ctx.now()) {
      throw new AppError(
        'CONFLICT',
        'The server stopped while it was carrying this out. Check whether it took effect before you repeat it.',
      );
    }
    await pause(POLL_MS);
  }
  throw stillRunning();
}

/**
 * Runs an operation unless the same user has already sent the same content with the same key, and then gives the first
 * answer. The receipt is written in the operation's own transaction, so a change never commits without it, and an
 * operation that only reads leaves none. Answers are sealed, because some hold a new token or signing secret.
 */
export async function runOnce(
  ctx: Context,
  request: KeyedRequest,
  run: (ctx: Context) => Promise<Outcome>,
): Promise<unknown> {
  const id = receiptIdOf(ctx, request);
  if (await findReceipt(ctx, id)) return firstAnswer(ctx, id);

  const attemptId = randomUUID();
  let hasClaimed = false;
  async function onTransaction(transaction: Context): Promise<void> {
    await claimReceipt(transaction, id, attemptId);
    hasClaimed = true;
  }
  const release = ctx.db.deleteFrom('request_receipts').where('id', '=', id).where('attempt_id', '=', attemptId);

  let outcome: Outcome;
  try {
    outcome = await run({ ...ctx, onTransaction });
  } catch (error) {
    if (hasClaimed) await release.execute();
    // Two attempts ran at once, and this one lost.
    else if (await findReceipt(ctx, id)) return firstAnswer(ctx, id);
    throw error;
  }
  if (hasClaimed && !outcome.canBeRepeated) await release.execute();
  else if (hasClaimed) {
    const answer = seal(ctx.env, JSON.stringify(outcome.answer));
    await ctx.db.updateTable('request_receipts').set({ answer }).where('id', '=', id).execute();
  }
  return outcome.answer;
}

export const forgetOldReceipts = recurring('forget-old-receipts', 60, async (ctx) => {
  await ctx.db.deleteFrom('request_receipts').where('received_at', '<', addMinutes(ctx.now(), -DAY_MINUTES)).execute();
});
