import { saveShipments } from '../../../core/quote/operations.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { answerWithQuote } from '../record/answer-with-quote.ts';
import { finishEdit, lockForEdit } from '../record/change-draft.ts';

export const saveShipmentsHandler = implement(saveShipments, (ctx, { id, version, shipments }) =>
  answerWithQuote(ctx, id, async (ctx) => {
    await finishEdit(ctx, await lockForEdit(ctx, id, version), 'Changed the shipping details', {
      shipments: json(shipments),
    });
  }),
);
