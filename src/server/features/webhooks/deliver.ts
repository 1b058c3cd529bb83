import { type Selectable, sql } from 'kysely';
import type { Attempt, Delivery } from '../../../core/features/webhooks/operations.ts';
import { AppError, hasCode, messageOf } from '../../../core/foundation/api/errors.ts';
import {
  ATTEMPTS_FOR_A_DAY,
  defineJob,
  dropUnfinishedJobs,
  enqueue,
  type EnqueueOptions,
  handleJob,
  type JobHandler,
} from '../../foundation/jobs/job.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { unseal } from '../../foundation/platform/secrets.ts';
import { eventBody, type EventData } from './event-body.ts';
import { postJson } from './post.ts';
import { signedHeaders } from './signing.ts';
import type { WebhooksTables } from './tables.ts';

const deliveryJob = defineJob<{ id: string }>('deliver-webhook', ATTEMPTS_FOR_A_DAY);
const singleAttemptJob = defineJob<{ id: string }>('deliver-webhook-once', 1);

const topicOf = (deliveryId: string): string => `delivery:${deliveryId}`;

/** Each receiver has a lane of its own, so that a slow one delays no other. */
async function jobOptionsFor(ctx: Context, deliveryId: string): Promise<EnqueueOptions> {
  const { webhook_id, name, quote_number } = await ctx.db
    .selectFrom('webhook_deliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
    .select(['webhook_id', 'name', 'quote_number'])
    .where('delivery.id', '=', deliveryId)
    .executeTakeFirstOrThrow();
  return {
    lane: `webhook:${webhook_id}`,
    topic: topicOf(deliveryId),
    description: `${quote_number ?? 'A test'} to ${name}`,
  };
}

export async function queueDeliveries(
  ctx: Context,
  webhookIds: readonly string[],
  type: Delivery['type'],
  data: EventData,
): Promise<void> {
  const body = await eventBody(type, ctx.now(), data);
  for (const webhookId of webhookIds) {
    const { id } = await ctx.db
      .insertInto('webhook_deliveries')
      .values({
        webhook_id: webhookId,
        type,
        quote_number: data.number,
        body: sql`convert_from(${body}, 'UTF8')`,
        created_at: ctx.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const options = await jobOptionsFor(ctx, id);
    if (type === 'ping') await enqueue(ctx, singleAttemptJob, { id }, options);
    else await enqueue(ctx, deliveryJob, { id }, { ...options, orderKey: `webhook:${webhookId}:${data.number}` });
  }
}

type Sending = Pick<Selectable<WebhooksTables['webhooks']>, 'url' | 'secret' | 'is_enabled'> & {
  id: string;
  body: string;
};

async function attempt(ctx: Context, sending: Sending): Promise<{ http_status: number | null; failure?: unknown }> {
  const { id, url, secret, is_enabled } = sending;
  const body = Buffer.from(sending.body);
  try {
    if (!is_enabled) throw new AppError('REFUSED', 'The webhook is turned off.');
    const headers = await signedHeaders(unseal(ctx.env, secret), id, ctx.now(), body);
    const http_status = await postJson(ctx.env, new URL(url), headers, body);
    if (http_status >= 200 && http_status < 300) return { http_status };
    return { http_status, failure: new AppError('UNAVAILABLE', `The receiver answered ${http_status}.`) };
  } catch (failure) {
    return { http_status: null, failure };
  }
}

async function deliver(ctx: Context, id: string, mayRetry: boolean): Promise<void> {
  const sending = await ctx.db
    .selectFrom('webhook_deliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
    .select(['delivery.id', 'body', 'url', 'secret', 'is_enabled'])
    .where('delivery.id', '=', id)
    .where('status', '<>', 'delivered')
    .executeTakeFirst();
  if (!sending) return;

  const { http_status, failure } = await attempt(ctx, sending);
  const logged: Attempt = { at: ctx.now(), http_status, error: failure ? messageOf(failure) : null };
  const isRetried = mayRetry && hasCode(failure, 'UNAVAILABLE');
  const status: Delivery['status'] = failure ? (isRetried ? 'pending' : 'failed') : 'delivered';
  await ctx.db
    .updateTable('webhook_deliveries')
    .set({
      status,
      attempts: sql`attempts || ${JSON.stringify([logged])}::jsonb`,
    })
    .where('id', '=', id)
    .execute();
  if (failure) throw isRetried ? failure : new AppError('REFUSED', messageOf(failure));
}

/** Brings a retry that is waiting forward. A delivery that has finished gets one more attempt. */
export async function sendAgain(ctx: Context, id: string, status: Delivery['status']): Promise<void> {
  if (status === 'pending') {
    await ctx.db
      .updateTable('jobs')
      .set({ due_at: ctx.now() })
      .where('kind', '=', deliveryJob.kind)
      .where('status', '=', 'waiting')
      .where(sql`payload->>'id'`, '=', id)
      .execute();
  } else {
    await ctx.db.updateTable('webhook_deliveries').set({ status: 'pending' }).where('id', '=', id).execute();
    await dropUnfinishedJobs(ctx, topicOf(id));
    await enqueue(ctx, singleAttemptJob, { id }, await jobOptionsFor(ctx, id));
  }
}

export const deliveryJobs: JobHandler[] = [deliveryJob, singleAttemptJob].map((type) =>
  handleJob(type, (ctx, { id }, job) => deliver(ctx, id, !job.isLastAttempt)),
);
