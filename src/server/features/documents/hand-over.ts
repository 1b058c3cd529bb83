import { linkHandedOver } from '../../../core/features/documents/events.ts';
import { handOverOffer } from '../../../core/features/documents/offer-operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { newToken, sha256 } from '../../foundation/platform/secrets.ts';
import { checkOpen, tellSellers, withLink } from './held-link.ts';
import { detailsOf } from './link-state.ts';
import { mailLink } from './mail-link.ts';

/**
 * The limit for each link that a seller sent. Without one, its holder could make us send unlimited mail without signing
 * in.
 */
const MAX_HAND_OVERS = 5;

export const handOverHandler = implement(handOverOffer, (ctx, { token, email }) =>
  withLink(ctx, token, async (ctx, held) => {
    checkOpen(held);
    const { link: from, quote, locale } = held;
    const original_link_id = from.original_link_id ?? from.id;
    const earlier = await ctx.db
      .selectFrom('quote_links')
      .select('id')
      .where('original_link_id', '=', original_link_id)
      .execute();
    if (earlier.length >= MAX_HAND_OVERS) throw new AppError('REFUSED', locale.say('tooManyHandOvers'));

    const { quote_id, revision, audience, document_sha256, sent_by, expires_at } = from;
    const inherited = { quote_id, revision, audience, document_sha256, sent_by, expires_at };
    const ownToken = newToken();
    const link = await ctx.db
      .insertInto('quote_links')
      .values({
        ...inherited,
        email,
        token_hash: sha256(ownToken),
        sent_at: ctx.now(),
        original_link_id,
        handed_over_by: from.email,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await record(ctx, linkHandedOver, quote.id, { ...detailsOf(link), by: from.email });
    await mailLink(ctx, { quote, link, token: ownToken, sender: from.email, replyTo: from.email });
    await tellSellers(ctx, held, 'handed over', [`${from.email} has asked ${email} to sign, who now has a link too.`]);
    return null;
  }),
);
