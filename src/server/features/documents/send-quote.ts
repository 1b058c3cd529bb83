import { randomUUID } from 'node:crypto';
import { mayRead } from '../../../core/features/documents/audience.ts';
import { linkRevoked, linkSent } from '../../../core/features/documents/events.ts';
import { isSendable, OBSTACLES, showsDocument } from '../../../core/features/documents/links.ts';
import {
  checkSending,
  DEFAULT_LINK_DAYS,
  listQuoteLinks,
  revokeQuoteLink,
  sendQuote,
} from '../../../core/features/documents/operations.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../core/quote/rights.ts';
import { statusLabel } from '../../../core/quote/status.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { mailStates } from '../../foundation/mail/mail-state.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { newToken, sha256 } from '../../foundation/platform/secrets.ts';
import { idForContent } from '../../foundation/receipts/id-for-content.ts';
import { proposalIdOf } from '../../quote/proposals/options.ts';
import { notYours } from '../../quote/record/change-draft.ts';
import { loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { revisionIsVisible } from '../../quote/record/sold-through.ts';
import { documentFile } from './document-file.ts';
import { readableDocument } from './downloads.ts';
import { detailsOf, linkStatesOf, loadLink, obstacleTo } from './link-state.ts';
import { mailLink, mailTopicOf } from './mail-link.ts';
import { signingStates } from './signing-state.ts';

function checkSendable({ actor }: UserContext, quote: Quote, revision: number): void {
  if (!mayWorkOn(actor, quote)) throw notYours();
  if (revision !== quote.revision)
    throw new AppError('STALE', `${quote.number} is now at revision ${quote.revision}. Look at it again, then retry.`);
  if (!isSendable(quote)) {
    throw new AppError(
      'CONFLICT',
      `Only an approved or budgetary quote can be sent, and ${quote.number} is in the state ${statusLabel(quote)}.`,
    );
  }
}

async function linkExpiry(ctx: UserContext, quote: Quote, days: number | undefined): Promise<string> {
  const inDays = addMinutes(ctx.now(), (days ?? DEFAULT_LINK_DAYS) * DAY_MINUTES);
  if (days !== undefined || quote.status_id !== 'APPROVED') return inDays;
  const { expires_at } = await ctx.db
    .selectFrom('quotes')
    .select('expires_at')
    .where('id', '=', quote.id)
    .executeTakeFirstOrThrow();
  return expires_at ?? inDays;
}

function contentOfLink(ctx: UserContext, id: string): Promise<object | undefined> {
  return ctx.db
    .selectFrom('quote_links')
    .select(['quote_id', 'revision', 'audience', 'email'])
    .where('id', '=', id)
    .executeTakeFirst();
}

export const sendHandlers = [
  implement(
    sendQuote,
    async (ctx, { link_id = randomUUID(), email: addresses, message, expires_in_days, with_options, ...asked }) => {
      const which = await readableDocument(ctx, asked);
      checkSendable(ctx, which.quote, asked.revision);
      const pdf = await documentFile(ctx, which, 'pdf');
      return inTransaction(ctx, async (ctx) => {
        const quote = await lockQuote(ctx, asked.id);
        checkSendable(ctx, quote, asked.revision);
        const expires_at = await linkExpiry(ctx, quote, expires_in_days);
        const offersOptions = with_options && can(ctx.actor, 'see_internal_details');
        const proposal_id = offersOptions ? await proposalIdOf(ctx, quote.id) : null;
        const ids: string[] = [];
        for (const email of addresses) {
          const content = { quote_id: quote.id, revision: quote.revision, audience: asked.audience, email };
          const id = idForContent(link_id, content, await contentOfLink(ctx, link_id));
          ids.push(id);
          const token = newToken();
          const link = await ctx.db
            .insertInto('quote_links')
            .values({
              ...content,
              id,
              token_hash: sha256(token),
              document_sha256: sha256(pdf.bytes),
              sent_by: ctx.actor.id,
              sent_at: ctx.now(),
              expires_at,
              proposal_id,
            })
            .onConflict((conflict) => conflict.column('id').doNothing())
            .returningAll()
            .executeTakeFirst();
          // The request is a retry, and this address has already been sent its link.
          if (!link) continue;
          await record(ctx, linkSent, quote.id, detailsOf(link));
          await mailLink(ctx, { quote, link, token, sender: ctx.actor.name, replyTo: ctx.actor.email, message });
        }
        return { id: ids[0] ?? link_id };
      });
    },
  ),

  implement(checkSending, async (ctx, { id }) => {
    const quote = await loadQuote(ctx, id);
    const obstacle = quote.status_id === 'APPROVED' ? await obstacleTo(ctx, quote) : null;
    return { obstacle: obstacle && OBSTACLES[obstacle] };
  }),

  implement(listQuoteLinks, async (ctx, { id }) => {
    const quote = await loadQuote(ctx, id);
    const stateOf = await linkStatesOf(ctx, quote);
    const links = await ctx.db
      .selectFrom('quote_links')
      .selectAll()
      .where('quote_id', '=', id)
      .where(
        'revision',
        'in',
        ctx.db
          .selectFrom('quote_revisions')
          .select('revision')
          .where('quote_id', '=', id)
          .where(revisionIsVisible(ctx.actor)),
      )
      .orderBy('position', 'desc')
      .execute();
    const mails = await mailStates(ctx, links.map(mailTopicOf));
    const signings = await signingStates(ctx, id);
    return links
      .filter(({ audience }) => mayRead(ctx.actor, quote, audience))
      .map((link) => ({
        ...link,
        mail: mails.get(mailTopicOf(link)) ?? null,
        state: stateOf(link),
        signing: signings.get(link.id) ?? null,
        is_revocable: showsDocument(link, stateOf(link), ctx.now()),
      }));
  }),

  implement(revokeQuoteLink, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const link = await loadLink(ctx, id);
      const quote = await lockQuote(ctx, link.quote_id);
      if (!mayRead(ctx.actor, quote, link.audience)) throw notFound('link');
      if (!mayWorkOn(ctx.actor, quote)) throw notYours();
      const withOptions = ctx.db
        .selectFrom('quote_links')
        .select('id')
        .where((eb) => eb('id', '=', id).or('proposal_link_id', '=', id));
      const revoked = await ctx.db
        .updateTable('quote_links')
        .set({ revoked_at: ctx.now() })
        .where((eb) => eb('id', 'in', withOptions).or('original_link_id', 'in', withOptions))
        .where('revoked_at', 'is', null)
        .returningAll()
        .execute();
      for (const each of revoked) await record(ctx, linkRevoked, each.quote_id, detailsOf(each));
      return null;
    }),
  ),
];
