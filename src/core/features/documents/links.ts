import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';
import { mailStateSchema } from '../../foundation/mail/operations.ts';
import type { Quote } from '../../quote/quote.ts';
import { type Audience, audienceSchema, BUYER_OF } from './audience.ts';
import type { Locale } from './messages/locale.ts';
import { signingStateSchema } from './signature.ts';

export const LINK_STATE_LABELS = {
  OPEN: 'Awaiting answer',
  VIEW_ONLY: 'View only',
  NOT_APPROVED: 'Budgetary',
  ACCEPTED: 'Accepted',
  DECLINED: 'Declined',
  ALREADY_ACCEPTED: 'Already accepted',
  ON_HOLD: 'On hold',
  VOIDED: 'Voided',
  QUOTE_EXPIRED: 'Expired',
  LINK_EXPIRED: 'Link expired',
  REVOKED: 'Revoked',
  SUPERSEDED: 'Superseded',
  WITHDRAWN: 'Withdrawn',
} as const;
export const linkStateSchema = keysOf(LINK_STATE_LABELS);
export type LinkState = keyof typeof LINK_STATE_LABELS;

export const acceptanceSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** Empty when none was required or given. */
  purchase_order: z.string(),
  accepted_at: z.string(),
  document_sha256: z.string(),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

export const sentLinkSchema = z.object({
  id: z.string(),
  revision: z.int(),
  audience: audienceSchema,
  email: z.string(),
  state: linkStateSchema,
  is_revocable: z.boolean(),
  sent_at: z.string(),
  /** Null once the mail is more than 30 days old. */
  mail: mailStateSchema.nullable(),
  expires_at: z.string(),
  opened_at: z.string().nullable(),
  decline_reason: z.string().nullable(),
  acceptance: acceptanceSchema.nullable(),
  /** The address of the buyer who handed the quote over to this one. */
  handed_over_by: z.string().nullable(),
  signing: signingStateSchema.nullable(),
});
export type SentLink = z.infer<typeof sentLinkSchema>;

export interface LinkFacts {
  revision: number;
  audience: Audience;
  expires_at: string;
  revoked_at: string | null;
  outcome: 'ACCEPTED' | 'DECLINED' | 'VOIDED' | null;
}

/** What keeps even the party that we invoice from accepting a quote that is approved and valid. */
export const OBSTACLES = {
  ALREADY_ACCEPTED: 'A quote of this opportunity has already been accepted, so this one can be read but not accepted.',
  ON_HOLD:
    'The customer or a partner has changed since this quote was submitted, so it can be read but not accepted. Change the opportunity back, or revise the quote.',
} as const;
export type Obstacle = keyof typeof OBSTACLES;

/** A link's state follows from the quote's, so no change to the quote can leave one open by mistake. */
export function linkStateOf(link: LinkFacts, quote: Quote, obstacle: Obstacle | null, now: string): LinkState {
  if (link.outcome) return link.outcome;
  if (link.revoked_at) return 'REVOKED';
  if (link.revision !== quote.revision) return 'SUPERSEDED';
  if (quote.status_id === 'ARCHIVED') return 'WITHDRAWN';
  if (quote.is_expired) return 'QUOTE_EXPIRED';
  if (link.expires_at <= now) return 'LINK_EXPIRED';
  if (quote.status_id === 'BUDGETARY') return 'NOT_APPROVED';
  if (link.audience !== BUYER_OF[quote.fields.sales_channel]) return 'VIEW_ONLY';
  return obstacle ?? 'OPEN';
}

const READABLE: readonly LinkState[] = [
  'OPEN',
  'VIEW_ONLY',
  'NOT_APPROVED',
  'ACCEPTED',
  'ALREADY_ACCEPTED',
  'ON_HOLD',
  'QUOTE_EXPIRED',
];

export function showsDocument(link: LinkFacts, state: LinkState, now: string): boolean {
  return READABLE.includes(state) && !link.revoked_at && now < link.expires_at;
}

/** Tells the holder of a link why it cannot be used to accept. It never reveals our internal reasons. */
export function refusalFor(
  state: Exclude<LinkState, 'OPEN'>,
  { valid_until }: Pick<Quote, 'valid_until'>,
  locale: Locale,
): string {
  return locale.say(`link${state}`, { date: valid_until ? locale.date(valid_until) : '' });
}

export function isSendable({ status_id, is_expired, quote_type }: Quote): boolean {
  return (
    ['BUDGETARY', 'APPROVED', 'ACCEPTED', 'COMPLETED'].includes(status_id) && !is_expired && quote_type !== 'LEGACY'
  );
}
