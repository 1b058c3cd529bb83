import { AppError, type FieldErrors, hasCode } from '../../../core/foundation/api/errors.ts';
import { isSame } from '../../../core/foundation/collections/is-same.ts';
import { type Edit, mergeEdit } from '../../../core/foundation/collections/merge-edit.ts';
import { getQuote, type QuoteDetail, saveShipments } from '../../../core/quote/operations.ts';
import { BY_SHIPPING_FIELD, planShipping } from '../../../core/quote/shipping-edit.ts';
import type { Shipment } from '../../../core/quote/shipping.ts';
import { call, read } from '../../foundation/api/client.ts';
import { keepDraft, readDraft } from '../../foundation/controls/editing/kept-drafts.ts';

const MAX_ATTEMPTS = 5;

export type ShippingEdit = Edit<Shipment[]>;

export const shippingDraftName = (quoteId: string): string => `shipping ${quoteId}`;

export interface ShippingOutcome {
  detail: QuoteDetail;
  /** The fields that the server would not take, by paths such as `0.contact_email`. */
  refused: FieldErrors;
}

function refusedFieldsOf(error: unknown): FieldErrors {
  const fields = Object.entries((error instanceof AppError && error.fields) || {});
  const ofAddresses = fields.filter(([path]) => /^shipments\.\d+\.(?!quantities)/.test(path));
  return Object.fromEntries(ofAddresses.map(([path, message]) => [path.replace('shipments.', ''), message]));
}

/** Saves all that can be saved of the quote's shipping draft, over whatever other people have saved meanwhile. */
export async function saveShipping(
  opened: QuoteDetail,
  publish: (detail: QuoteDetail) => Promise<unknown>,
): Promise<ShippingOutcome> {
  const { id } = opened.quote;
  const name = shippingDraftName(id);
  const refused: FieldErrors = {};
  let detail = opened;
  for (let attempt = 1; ; attempt++) {
    const draft = readDraft<ShippingEdit>(name);
    const plan = draft && planShipping(draft, detail.shipments, refused);
    if (!plan || isSame(plan.shipments, detail.shipments)) return { detail, refused };
    keepDraft(name, plan.edit);
    const isSaved = await call(saveShipments, { id, version: detail.quote.version, shipments: plan.shipments }).then(
      () => true,
      (error: unknown) => {
        const fields = refusedFieldsOf(error);
        const canGoOn = hasCode(error, 'STALE') || Object.keys(fields).length > 0;
        if (!canGoOn || attempt >= MAX_ATTEMPTS) throw error;
        Object.assign(refused, fields);
        return false;
      },
    );
    detail = await read(getQuote, { id });
    await publish(detail);
    if (!isSaved) continue;
    const left = readDraft<ShippingEdit>(name);
    if (left) {
      const { base, mine } = mergeEdit(left, detail.shipments, { split: BY_SHIPPING_FIELD });
      keepDraft(name, isSame(mine, detail.shipments) ? undefined : { base, mine });
    }
    return { detail, refused };
  }
}
