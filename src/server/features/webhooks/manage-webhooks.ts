import { type Selectable, sql } from 'kysely';
import {
  webhookCreated,
  webhookDeleted,
  webhookEdited,
  webhookSecretRotated,
} from '../../../core/features/webhooks/events.ts';
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  rotateWebhookSecret,
  testWebhook,
  updateWebhook,
  type WebhookFields,
} from '../../../core/features/webhooks/operations.ts';
import { invalidField, notFound, changedSinceLoaded } from '../../../core/foundation/api/errors.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { seal } from '../../foundation/platform/secrets.ts';
import { queueDeliveries } from './deliver.ts';
import { destinationFault } from './destination.ts';
import { newSigningSecret } from './signing.ts';
import type { WebhooksTables } from './tables.ts';

export function auditDetails({ name, url }: { name: string; url: string }): { name: string; host: string } {
  return { name, host: new URL(url).host };
}

function checkUrl(ctx: Context, url: string): void {
  const fault = destinationFault(ctx.env, new URL(url));
  if (fault) throw invalidField('url', fault);
}

function lockWebhook(ctx: Context, id: string): Promise<Selectable<WebhooksTables['webhooks']>> {
  return ctx.db
    .selectFrom('webhooks')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('webhook'));
}

export async function addWebhook(ctx: Context, fields: WebhookFields): Promise<{ id: string; secret: string }> {
  checkUrl(ctx, fields.url);
  const secret = newSigningSecret();
  const { id } = await ctx.db
    .insertInto('webhooks')
    .values({ ...fields, secret: seal(ctx.env, secret) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await record(ctx, webhookCreated, id, auditDetails(fields));
  return { id, secret };
}

const failedCount = sql<number>`(select count(*)::int from webhook_deliveries
  where webhook_id = webhooks.id and status = 'failed' and type <> 'ping')`;

export const webhookHandlers = [
  implement(listWebhooks, (ctx) =>
    ctx.db.selectFrom('webhooks').selectAll().select(failedCount.as('failed_count')).orderBy('name').execute(),
  ),

  implement(createWebhook, (ctx, fields) => inTransaction(ctx, (ctx) => addWebhook(ctx, fields))),

  implement(updateWebhook, (ctx, { id, version, ...fields }) =>
    inTransaction(ctx, async (ctx) => {
      if ((await lockWebhook(ctx, id)).version !== version) {
        throw changedSinceLoaded('This webhook');
      }
      if (fields.is_enabled) checkUrl(ctx, fields.url);
      await ctx.db
        .updateTable('webhooks')
        .set({ ...fields, version: version + 1 })
        .where('id', '=', id)
        .execute();
      await record(ctx, webhookEdited, id, auditDetails(fields));
      return null;
    }),
  ),

  implement(rotateWebhookSecret, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const [webhook, secret] = [await lockWebhook(ctx, id), newSigningSecret()];
      await ctx.db
        .updateTable('webhooks')
        .set({ secret: seal(ctx.env, secret) })
        .where('id', '=', id)
        .execute();
      await record(ctx, webhookSecretRotated, id, auditDetails(webhook));
      return { id, secret };
    }),
  ),

  implement(deleteWebhook, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db.deleteFrom('webhooks').where('id', '=', id).returningAll().executeTakeFirst();
      if (deleted) await record(ctx, webhookDeleted, id, auditDetails(deleted));
      return null;
    }),
  ),

  implement(testWebhook, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      await queueDeliveries(ctx, [(await lockWebhook(ctx, id)).id], 'ping', {});
      return null;
    }),
  ),
];
