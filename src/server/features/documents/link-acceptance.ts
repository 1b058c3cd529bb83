import type * as z from 'zod';
import { offerSigned } from '../../../core/features/documents/events.ts';
import type { acceptOffer } from '../../../core/features/documents/offer-operations.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { type Held, tellSellers } from './held-link.ts';
import { detailsOf } from './link-state.ts';

type Signed = Omit<z.output<typeof acceptOffer.input>, 'token'>;

/** Whether the link has already been accepted in these very words, as when an answer was lost and is sent again. */
export function isAlreadySigned({ link, state }: Held, { name, title, purchase_order }: Signed): boolean {
  const earlier = state === 'ACCEPTED' ? link.acceptance : null;
  return earlier?.name === name && earlier.title === title && earlier.purchase_order === purchase_order;
}

export async function recordSignature(ctx: Context, { link, quote }: Held, signed: Signed): Promise<void> {
  const acceptance = { ...signed, accepted_at: ctx.now() };
  await ctx.db
    .updateTable('quote_links')
    .set({ outcome: 'ACCEPTED', acceptance: json(acceptance) })
    .where('id', '=', link.id)
    .execute();
  await record(ctx, offerSigned, quote.id, { ...detailsOf(link), ...acceptance });
}

/** Tells the sellers, and sends the signer a receipt. */
export async function mailAcceptance(ctx: Context, held: Held, signed: Signed): Promise<void> {
  const { link, quote } = held;
  const { name, title, purchase_order, document_sha256 } = signed;
  const paragraphs = [
    `${name}, ${title}, accepted ${quote.number}, revision ${link.revision}, on ${formatInstant(ctx.now(), 'UTC')}, with purchase order ${purchase_order}.`,
    `The SHA-256 hash of the accepted PDF is ${document_sha256}.`,
  ];
  await tellSellers(ctx, held, 'accepted', paragraphs);
  await queueMail(ctx, {
    to: link.email,
    replyTo: quote.owner.email,
    subject: `Your acceptance of ${quote.number}`,
    paragraphs,
  });
}

/** The signature stays on record, but its link no longer claims that the quote is accepted. */
export async function voidAcceptedLink(ctx: Context, quoteId: string): Promise<void> {
  await ctx.db
    .updateTable('quote_links')
    .set({ outcome: 'VOIDED' })
    .where('quote_id', '=', quoteId)
    .where('outcome', '=', 'ACCEPTED')
    .execute();
}
