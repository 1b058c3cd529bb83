import type { Locale } from '../../../core/features/documents/messages/locale.ts';
import { acceptOffer } from '../../../core/features/documents/offer-operations.ts';
import { AppError, hasCode, invalidField } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { checkAgainstContracts } from '../../features/contracts/check-quote.ts';
import { checkOpen, withLink } from '../../features/documents/held-link.ts';
import {
  isAlreadySigned,
  mailAcceptance,
  recordSignature,
  voidAcceptedLink,
} from '../../features/documents/link-acceptance.ts';
import { takePurchaseOrder } from '../../features/documents/purchase-order.ts';
import { startSigning } from '../../features/documents/signing.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { acceptedSibling, makePrimary } from '../../quote/record/primary.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { archiveOtherOptions, restoreOtherOptions } from './other-options.ts';
import { checkSameParties } from './same-parties.ts';

/** Accepts a locked quote, whether the seller records the purchase order or the buyer signs through a link. */
export async function accept(ctx: Context, quote: Quote, purchase_order: string): Promise<Quote> {
  if (quote.is_expired && quote.valid_until) {
    throw new AppError(
      'CONFLICT',
      `${quote.number} expired on ${formatDate(quote.valid_until)}, and can no longer be accepted.`,
    );
  }
  const sibling = await acceptedSibling(ctx, quote);
  if (sibling) throw new AppError('CONFLICT', `${sibling} has already been accepted for this opportunity.`);
  await checkSameParties(ctx, quote);

  await makePrimary(ctx, quote);
  await archiveOtherOptions(ctx, quote);
  return transition(ctx, quote, 'accept', { purchase_order: purchase_order || undefined });
}

/** A buyer must not sign a change or a renewal that its contract has overtaken, since it could never be booked. */
async function acceptIfBookable(ctx: Context, quote: Quote, purchase_order: string): Promise<void> {
  await accept(ctx, quote, purchase_order);
  await checkAgainstContracts(ctx, quote.id);
}

/** The refusals of `accept` are worded for our staff, so a buyer gets a general message instead. */
function hideOurReasons(error: unknown, { say }: Locale): never {
  throw hasCode(error, 'CONFLICT') || hasCode(error, 'REFUSED') ? new AppError('CONFLICT', say('linkON_HOLD')) : error;
}

export const acceptOfferHandler = implement(acceptOffer, (ctx, { token, signature, order_file_id, ...signed }) =>
  withLink(ctx, token, async (ctx, held) => {
    if (isAlreadySigned(held, signed)) return null;
    checkOpen(held);
    if (signed.document_sha256 !== held.link.document_sha256)
      throw new AppError('STALE', 'That is not the document that this link is for. Reload the page.');

    if (!signature && (await loadAppSettings(ctx)).requires_signature)
      throw invalidField('signature', held.locale.say('fieldIsRequired'));
    await takePurchaseOrder(ctx, held, { ...signed, order_file_id });
    await recordSignature(ctx, held, signed);
    await acceptIfBookable(ctx, held.quote, signed.purchase_order).catch((error: unknown) =>
      hideOurReasons(error, held.locale),
    );
    await mailAcceptance(ctx, held, signed);
    await startSigning(ctx, held, signature);
    return null;
  }),
);

export async function voidAcceptance(ctx: Context, quote: Quote, reason: string): Promise<Quote> {
  await voidAcceptedLink(ctx, quote.id);
  await restoreOtherOptions(ctx, quote);
  return transition(ctx, quote, 'void_acceptance', { reason });
}
