import { queueDeliveries } from '../../../src/server/features/webhooks/deliver.ts';
import { addWebhook } from '../../../src/server/features/webhooks/manage-webhooks.ts';
import { type Context, inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { actingAs } from '../company/acting-as.ts';

/** Needs the mock mailbox, which shows each delivery. One test goes out at once, so that the log has an entry. */
export async function seedWebhooks(ctx: Context, url: string): Promise<void> {
  await inTransaction(await actingAs(ctx, 'it'), async (ctx) => {
    const { id } = await addWebhook(ctx, {
      name: 'Billing (shown in the demo mailbox)',
      url,
      events: ['quote.approved', 'quote.accepted', 'quote.completed'],
      is_enabled: true,
    });
    await queueDeliveries(ctx, [id], 'ping', {});
  });
}
