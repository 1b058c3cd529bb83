import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import { offerPath } from '../../../core/features/documents/offer-operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { languageOfRevision, printedNameOf } from '../../quote/revisions/document-settings.ts';
import { type Link, linkStatesOf } from './link-state.ts';
import { optionsOnOffer } from './offer-options.ts';

export const mailTopicOf = (link: { id: string }): string => `quote-link:${link.id}`;

interface Sending {
  quote: Quote;
  link: Link;
  token: string;
  sender: string;
  replyTo: string;
  message?: string;
}

export async function mailLink(
  ctx: Context,
  { quote, link, token, sender, replyTo, message = '' }: Sending,
): Promise<void> {
  const stateOf = await linkStatesOf(ctx, quote);
  const { number, revision } = quote;
  const name = await printedNameOf(ctx, quote);
  const { say, instant } = localeOf(await languageOfRevision(ctx, quote.id, revision));
  const reference = say('reference', { number, revision });
  const options = link.proposal_id ? await optionsOnOffer(ctx, { link, quote }) : [];
  await queueMail(ctx, {
    to: link.email,
    topic: mailTopicOf(link),
    expiresAt: link.expires_at,
    replyTo,
    subject: say('mailSubject', { number, name }),
    paragraphs: [
      say(link.handed_over_by ? 'mailHandedOver' : 'mailSent', { sender, reference, name }),
      message,
      say(stateOf(link) === 'OPEN' ? 'mailCanAnswer' : 'mailCanRead'),
      options.some(({ id }) => id !== quote.id) ? say('mailHasOptions') : '',
      say('mailPrivate', { time: instant(link.expires_at, 'UTC') }),
    ].filter(Boolean),
    action: { label: say('mailOpen'), path: offerPath(token) },
  });
}
