import { webhookResent } from '../../../core/features/webhooks/events.ts';
import {
  DELIVERIES_PER_PAGE,
  listWebhookDeliveries,
  resendWebhookDelivery,
} from '../../../core/features/webhooks/operations.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { recurring } from '../../foundation/jobs/job.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { sendAgain } from './deliver.ts';
import { auditDetails } from './manage-webhooks.ts';

const KEPT_DAYS = 90;

export const deliveryLogHandlers = [
  // Without the bodies: an IT admin's roles do not show them quotes.
  implement(listWebhookDeliveries, async (ctx, { status, page }) => {
    const all = ctx.db
      .selectFrom('webhook_deliveries as delivery')
      .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
      .select(['delivery.id', 'name as webhook_name', 'type', 'quote_number', 'status', 'created_at', 'attempts']);
    const rows = await (status ? all.where('status', '=', status) : all)
      .orderBy('position', 'desc')
      .offset(page * DELIVERIES_PER_PAGE)
      .limit(DELIVERIES_PER_PAGE + 1)
      .execute();
    return { deliveries: rows.slice(0, DELIVERIES_PER_PAGE), has_more: rows.length > DELIVERIES_PER_PAGE };
  }),

  implement(resendWebhookDelivery, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const delivery = await ctx.db
        .selectFrom('webhook_deliveries as delivery')
        .innerJoin('webhooks', 'webhooks.id', 'webhook_id')
        .select(['webhook_id', 'status', 'name', 'url'])
        .where('delivery.id', '=', id)
        .forUpdate('delivery')
        .executeTakeFirstOrThrow(() => notFound('delivery'));
      await sendAgain(ctx, id, delivery.status);
      await record(ctx, webhookResent, delivery.webhook_id, auditDetails(delivery));
      return null;
    }),
  ),
];

export const forgetOldDeliveries = recurring('forget-old-webhook-deliveries', DAY_MINUTES, async (ctx) => {
  await ctx.db
    .deleteFrom('webhook_deliveries')
    .where('created_at', '<', addMinutes(ctx.now(), -KEPT_DAYS * DAY_MINUTES))
    .execute();
});
