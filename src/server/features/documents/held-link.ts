import { type LinkState, refusalFor } from '../../../core/features/documents/links.ts';
import { type Locale, localeOf } from '../../../core/features/documents/messages/locale.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { lockQuote } from '../../quote/record/load-quote.ts';
import { languageOfRevision } from '../../quote/revisions/document-settings.ts';
import { type Link, linkStatesOf } from './link-state.ts';

export interface Held {
  link: Link;
  quote: Quote;
  state: LinkState;
  /** For writing to the holder. */
  locale: Locale;
}

/** Ignores any user who is signed in to the same browser, since the link's holder acts in their own name. */
export const asHolder = (ctx: Context): Context => ({ ...ctx, actor: null });

/** Runs the work under the quote's lock, so that answering, revoking and revising cannot overlap. */
export function withLink<Result>(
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
    const locale = localeOf(await languageOfRevision(ctx, quote.id, link.revision));
    return work(ctx, { link, quote, locale, state: (await linkStatesOf(ctx, quote))(link) });
  });
}

/** Tells whoever sent the link, and the quote's owner unless that is a partner, who may not know this link exists. */
export async function tellSellers(
  ctx: Context,
  { link, quote }: Pick<Held, 'link' | 'quote'>,
  outcome: string,
  paragraphs: string[],
  attachmentId?: string,
): Promise<void> {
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
    await queueMail(ctx, {
      to,
      subject,
      paragraphs,
      attachmentId,
      action: { label: 'Open the quote', path: summaryPath(quote) },
    });
}

export function checkOpen({ state, quote, locale }: Held): void {
  if (state !== 'OPEN') throw new AppError('CONFLICT', refusalFor(state, quote, locale));
}
