import { attachOrderToOffer } from '../../../core/features/documents/offer-operations.ts';
import { AppError, invalidField, throwIfAny } from '../../../core/foundation/api/errors.ts';
import { cleanFileName } from '../../../core/foundation/text/file-names.ts';
import { storeFile } from '../../foundation/files/store.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { checkOpen, type Held, withLink } from './held-link.ts';

async function dropUpload({ db }: Context, { link }: Held): Promise<void> {
  if (link.order_file_id) await db.deleteFrom('files').where('id', '=', link.order_file_id).execute();
}

export const attachOrderHandler = implement(attachOrderToOffer, (ctx, { token, file }) =>
  withLink(ctx, token, async (ctx, held) => {
    checkOpen(held);
    if (file.bytes.byteLength === 0) throw invalidField('order_file', held.locale.say('fieldIsWrong'));
    await dropUpload(ctx, held);
    // The type that the uploader claims is ignored, so that no browser runs the file as a page.
    const { id } = await storeFile(ctx, {
      name: cleanFileName(file.name),
      content_type: 'application/octet-stream',
      bytes: file.bytes,
    });
    await ctx.db.updateTable('quote_links').set({ order_file_id: id }).where('id', '=', held.link.id).execute();
    return { id };
  }),
);

/** Refuses an acceptance that lacks what the setting asks for. An upload that the acceptance does not name is dropped. */
export async function takePurchaseOrder(
  ctx: Context,
  held: Held,
  { purchase_order, order_file_id }: { purchase_order: string; order_file_id?: string },
): Promise<void> {
  const { say } = held.locale;
  const { purchase_order_rule: rule } = await loadAppSettings(ctx);
  throwIfAny({
    ...(rule !== 'OPTIONAL' && !purchase_order && { purchase_order: say('fieldIsRequired') }),
    ...(rule === 'FILE' && !order_file_id && { order_file: say('fieldIsRequired') }),
  });
  if (!order_file_id) await dropUpload(ctx, held);
  else if (order_file_id !== held.link.order_file_id) throw new AppError('CONFLICT', say('orderFileReplaced'));
}
