import { invalidField } from '../../../core/foundation/api/errors.ts';
import { addDays } from '../../../core/foundation/time/dates.ts';
import { saveShipments } from '../../../core/quote/operations.ts';
import type { Shipment } from '../../../core/quote/shipping.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { finishEdit, lockForEdit } from '../record/change-draft.ts';

/** A date that has passed since it was saved may stay. Yesterday is allowed, since it is still today further west. */
async function checkRequestedDates(ctx: Context, quoteId: string, shipments: readonly Shipment[]): Promise<void> {
  const stored = await ctx.db
    .selectFrom('quotes')
    .select('shipments')
    .where('id', '=', quoteId)
    .executeTakeFirstOrThrow();
  const saved = new Set(stored.shipments.map(({ requested_date }) => requested_date));
  const earliest = addDays(today(ctx), -1);
  const index = shipments.findIndex(({ requested_date: date }) => date !== null && date < earliest && !saved.has(date));
  if (index >= 0)
    throw invalidField(`shipments.${index}.requested_date`, 'That date has passed. Enter today or a later day.');
}

export const saveShipmentsHandler = implement(saveShipments, (ctx, { id, version, shipments }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    const quote = await lockForEdit(ctx, id, version);
    await checkRequestedDates(ctx, id, shipments);
    await finishEdit(ctx, quote, 'Changed the shipping details', {
      shipments: json(shipments),
    });
  }),
);
