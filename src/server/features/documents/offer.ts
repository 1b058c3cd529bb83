import { linkOpened, offerDeclined, offerSigned } from '../../../core/features/documents/events.ts';
import { type LinkState, refusalFor, showsDocument } from '../../../core/features/documents/links.ts';
import {
  acceptOffer,
  declineOffer,
  downloadOffer,
  openOffer,
} from '../../../core/features/documents/offer-operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { quoteEvents } from '../../../core/quote/events.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { on, record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { lockQuote } from '../../quote/record/load-quote.ts';
import { transition } from '../../quote/transitions/transition.ts';
import { documentFile, documentModel } from './document-file.ts';
import { detailsOf, type Link, linkStatesOf } from './link-state.ts';

interface Held {
  link: Link;
  quote: Quote;
  state: LinkState;
}

/** Whoever is signed in to the same browser has no part in what the link's holder does. */
const asHolder = (ctx: Context): Context => ({ ...ctx, actor: null });

/** Works under the quote's lock, so that an answer, a revocation and a revision take turns. */
function withLink<Result>(
  ctx: Context,
  token: string,
  work: (ctx: Context, held: Held) => Promise<Result>,
): Promise<Result> {
  return inTransaction(asHolder(ctx), async (ctx) => {
    const byToken = ctx.db.selectFrom('quote_links').selectAll().where('token_hash', '=', sha256(token));
    const { quote_id } = await byToken.executeTakeFirstOrThrow(
      () =>
        new AppError('NOT_FOUND', 'This link is not valid. Check that you opened the whole address from the email.'),
    );
    const quote = await lockQuote(ctx, quote_id);
    const link = await byToken.executeTakeFirstOrThrow();
    return work(ctx, { link, quote, state: (await linkStatesOf(ctx, quote))(link) });
  });
}

/** Tells whoever sent the link, and the quote's owner unless that is a partner, who may not know this link exists. */
async function tellSellers(ctx: Context, { link, quote }: Held, outcome: string, paragraphs: string[]): Promise<void> {
  const sellers = await ctx.db
    .selectFrom('users')
    .select('email')
    .where('is_disabled', '=', false)
    .where((eb) =>
      eb.or([eb('id', '=', link.sent_by), eb('id', '=', quote.owner.id).and('partner_account_id', 'is', null)]),
    )
    .execute();
  const subject = `${quote.number} was ${outcome}: ${quote.fields.quote_name}`;
  for (const { email: to } of sellers)
    await queueMail(ctx, { to, subject, paragraphs, action: { label: 'Open the quote', path: summaryPath(quote) } });
}

/** The first sight of the document is recorded. */
function openLink(ctx: Context, token: string): Promise<Held & { isReadable: boolean }> {
  return withLink(ctx, token, async (ctx, held) => {
    const { link, quote, state } = held;
    const isReadable = showsDocument(link, state, ctx.now());
    if (isReadable && !link.opened_at) {
      await ctx.db.updateTable('quote_links').set({ opened_at: ctx.now() }).where('id', '=', link.id).execute();
      await record(ctx, linkOpened, quote.id, detailsOf(link));
      await tellSellers(ctx, held, 'opened', [`The link sent to ${link.email} has been opened for the first time.`]);
    }
    return { ...held, isReadable };
  });
}

function checkOpen({ state, quote }: Held): void {
  if (state !== 'OPEN') throw new AppError('CONFLICT', refusalFor(state, quote));
}

export const offerHandlers = [
  implement(openOffer, async (ctx, { token }) => {
    const { link, quote, state, isReadable } = await openLink(ctx, token);
    const model = isReadable && (await documentModel(asHolder(ctx), { ...link, quote }));
    return {
      state,
      refusal: state === 'OPEN' ? null : refusalFor(state, quote),
      reference: `${quote.number}, revision ${link.revision}`,
      contact: await ctx.db
        .selectFrom('users')
        .select(['name', 'email'])
        .where('id', '=', link.sent_by)
        .executeTakeFirstOrThrow(),
      document: model ? { ...model, sha256: link.document_sha256 } : null,
      acceptance: isReadable ? link.acceptance : null,
    };
  }),

  implement(downloadOffer, async (ctx, { token }) => {
    const { link, quote, state, isReadable } = await openLink(ctx, token);
    if (!isReadable)
      throw new AppError('GONE', refusalFor(state === 'OPEN' || state === 'ACCEPTED' ? 'LINK_EXPIRED' : state, quote));
    return documentFile(asHolder(ctx), { ...link, quote }, 'pdf');
  }),

  implement(acceptOffer, (ctx, { token, ...signed }) =>
    withLink(ctx, token, async (ctx, held) => {
      const { link, quote, state } = held;
      const { name, title, purchase_order, document_sha256 } = signed;
      const earlier = state === 'ACCEPTED' ? link.acceptance : null;
      if (earlier?.name === name && earlier.title === title && earlier.purchase_order === purchase_order) return null;
      checkOpen(held);
      if (document_sha256 !== link.document_sha256)
        throw new AppError('STALE', 'That is not the document that this link is for. Reload the page.');

      const acceptance = { ...signed, accepted_at: ctx.now() };
      await ctx.db
        .updateTable('quote_links')
        .set({ outcome: 'ACCEPTED', acceptance: json(acceptance) })
        .where('id', '=', link.id)
        .execute();
      await record(ctx, offerSigned, quote.id, { ...detailsOf(link), ...acceptance });
      await transition(ctx, quote, 'accept', { purchase_order });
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
      return null;
    }),
  ),

  implement(declineOffer, (ctx, { token, reason }) =>
    withLink(ctx, token, async (ctx, held) => {
      const { link, quote } = held;
      if (link.decline_reason === reason) return null;
      checkOpen(held);
      await ctx.db
        .updateTable('quote_links')
        .set({ outcome: 'DECLINED', decline_reason: reason })
        .where('id', '=', link.id)
        .execute();
      await record(ctx, offerDeclined, quote.id, { ...detailsOf(link), reason });
      await tellSellers(ctx, held, 'declined', [`${link.email} declined revision ${link.revision}, and said:`, reason]);
      return null;
    }),
  ),
];

/** The signature stays on record, but its link no longer claims that the quote is accepted. */
export const voidAcceptedLink = on(quoteEvents.void_acceptance, async (ctx, quoteId) => {
  await ctx.db
    .updateTable('quote_links')
    .set({ outcome: 'VOIDED' })
    .where('quote_id', '=', quoteId)
    .where('outcome', '=', 'ACCEPTED')
    .execute();
});
