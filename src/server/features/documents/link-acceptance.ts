import { offerSigned } from '../../../core/features/documents/events.ts';
import type { Acceptance } from '../../../core/features/documents/links.ts';
import { type Locale, localeOf } from '../../../core/features/documents/messages/locale.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { type Held, tellSellers } from './held-link.ts';
import { detailsOf } from './link-state.ts';

type Signed = Omit<Acceptance, 'accepted_at'>;

/**
 * Whether the link has already been accepted with exactly these details, as when a request is retried after a lost
 * answer.
 */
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
  const { link, quote, locale } = held;
  const { name, title, purchase_order: order, document_sha256: hash } = signed;
  const { number } = quote;
  function receiptIn({ say, instant }: Locale): string[] {
    const [reference, time] = [say('reference', { number, revision: link.revision }), instant(ctx.now(), 'UTC')];
    return [
      say(order ? 'receiptAccepted' : 'receiptWithoutOrder', { name, title, reference, time, order }),
      say('receiptHash', { hash }),
    ];
  }
  await tellSellers(ctx, held, 'accepted', receiptIn(localeOf('en')));
  await queueMail(ctx, {
    to: link.email,
    replyTo: quote.owner.email,
    subject: locale.say('receiptSubject', { number }),
    paragraphs: receiptIn(locale),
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
