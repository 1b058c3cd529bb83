import { saveShipments } from '../../core/quotes/operations.ts';
import { json } from '../db/columns.ts';
import { implement } from '../http/handler.ts';
import { answerWithQuote } from './answer-with-quote.ts';
import { finishEdit, lockForEdit } from './edit-quote.ts';

export const saveShipmentsHandler = implement(saveShipments, (ctx, { id, version, shipments }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    await finishEdit(ctx, await lockForEdit(ctx, id, version), 'Changed the shipping details', {
      shipments: json(shipments),
    });
  }),
);
