import { linkOpened, offerDeclined } from '../../../core/features/documents/events.ts';
import { refusalFor, showsDocument } from '../../../core/features/documents/links.ts';
import { declineOffer, downloadOffer, openOffer } from '../../../core/features/documents/offer-operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { documentFile, documentModel } from './document-file.ts';
import { extendedUntil } from './extend-links.ts';
import { asHolder, checkOpen, type Held, tellSellers, withLink } from './held-link.ts';
import { detailsOf } from './link-state.ts';
import { executedPdf, signingStates } from './signing-state.ts';

/** Records the first time that the document is opened. */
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

export const offerHandlers = [
  implement(openOffer, async (ctx, { token }) => {
    const { link, quote, state, locale, isReadable } = await openLink(ctx, token);
    const model = isReadable && (await documentModel(asHolder(ctx), { ...link, quote }));
    const signing = isReadable ? (await signingStates(ctx, quote.id)).get(link.id) : undefined;
    return {
      language: locale.language,
      state,
      refusal: state === 'OPEN' ? null : refusalFor(state, quote, locale),
      reference: locale.say('reference', { number: quote.number, revision: link.revision }),
      contact: await ctx.db
        .selectFrom('users')
        .select(['name', 'email'])
        .where('id', '=', link.sent_by)
        .executeTakeFirstOrThrow(),
      document: model ? { ...model, sha256: link.document_sha256 } : null,
      extended_until:
        isReadable && (state === 'OPEN' || state === 'VIEW_ONLY') ? await extendedUntil(ctx, quote) : null,
      acceptance: isReadable ? link.acceptance : null,
      purchase_order_rule: (await loadAppSettings(ctx)).purchase_order_rule,
      signing: signing ? { awaits_countersignature: signing.awaits !== null, is_executed: signing.is_executed } : null,
    };
  }),

  implement(downloadOffer, async (ctx, { token, is_executed }) => {
    const { link, quote, state, locale, isReadable } = await openLink(ctx, token);
    if (!isReadable)
      throw new AppError(
        'GONE',
        refusalFor(state === 'OPEN' || state === 'ACCEPTED' ? 'LINK_EXPIRED' : state, quote, locale),
      );
    if (!is_executed) return documentFile(asHolder(ctx), { ...link, quote }, 'pdf');
    const executed = await executedPdf(ctx, link.id);
    if (!executed) throw new AppError('CONFLICT', locale.say('notSignedYet'));
    return executed;
  }),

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
