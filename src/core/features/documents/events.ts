import { defineEvent, type EventType } from '../../foundation/audit/event.ts';
import { type Audience, AUDIENCE_LABELS } from './audience.ts';
import type { Acceptance } from './links.ts';

interface OfDocument {
  revision: number;
  audience: Audience;
}

type OfLink = OfDocument & { link_id: string; email: string };

function quoteEvent<Details>(name: string, describe: (details: Details) => string): EventType<Details> {
  return defineEvent({ type: `quote.${name}`, subject: 'quote', describe });
}

const copy = ({ audience, revision }: OfDocument): string =>
  `the ${AUDIENCE_LABELS[audience].toLowerCase()}'s document of revision ${revision}`;

export const documentIssued = quoteEvent<OfDocument & { format: string; sha256: string }>(
  'document_issued',
  (details) => `Issued ${copy(details)} as ${details.format.toUpperCase()}`,
);
export const linkSent = quoteEvent<OfLink>('link_sent', (details) => `Sent ${copy(details)} to ${details.email}`);
export const optionOffered = quoteEvent<OfLink>(
  'option_offered',
  (details) => `Offered ${copy(details)} as an option, through the link sent to ${details.email}`,
);
export const linkRevoked = quoteEvent<OfLink>('link_revoked', ({ email }) => `Revoked the link sent to ${email}`);
export const linkOpened = quoteEvent<OfLink>('link_opened', (details) => `${details.email} opened ${copy(details)}`);
export const offerSigned = quoteEvent<OfLink & Acceptance>(
  'signed',
  (details) => `${details.name}, ${details.title}, signed ${copy(details)} through the link sent to ${details.email}`,
);
export const offerDeclined = quoteEvent<OfLink & { reason: string }>(
  'declined',
  ({ email, revision, reason }) => `${email} declined revision ${revision}: ${reason}`,
);
export const linkHandedOver = quoteEvent<OfLink & { by: string }>(
  'link_handed_over',
  (details) => `${details.by} handed ${copy(details)} over to ${details.email}`,
);
export const offerCountersigned = quoteEvent<OfLink & { title: string }>(
  'countersigned',
  (details) => `Countersigned ${copy(details)}, as ${details.title}`,
);
export const documentExecuted = quoteEvent<OfLink & { sha256: string }>(
  'document_executed',
  (details) => `Issued the signed copy of ${copy(details)}`,
);
