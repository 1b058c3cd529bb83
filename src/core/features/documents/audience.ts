import { keysOf } from '../../foundation/api/schemas.ts';
import type { Quote } from '../../quote/quote.ts';
import { priceLevelFor } from '../../quote/rights.ts';
import type { Actor } from '../../reference/identity/user.ts';
import type { PriceLevel, SalesChannel } from '../../reference/pricing/model/types.ts';

export const AUDIENCE_LABELS = { CUSTOMER: 'Customer', RESELLER: 'Reseller', DISTRIBUTOR: 'Distributor' } as const;
export const audienceSchema = keysOf(AUDIENCE_LABELS);
export type Audience = keyof typeof AUDIENCE_LABELS;

export const PRICE_LEVEL_OF = {
  CUSTOMER: 'customer',
  RESELLER: 'reseller',
  DISTRIBUTOR: 'net',
} as const satisfies Record<Audience, PriceLevel>;

/** From the end customer up to the party that we invoice. */
export const AUDIENCES_OF: Record<SalesChannel, readonly Audience[]> = {
  DIRECT: ['CUSTOMER'],
  T1: ['CUSTOMER', 'RESELLER'],
  T2: ['CUSTOMER', 'RESELLER', 'DISTRIBUTOR'],
};

/** The party that we invoice, which alone can accept. */
export const BUYER_OF: Record<SalesChannel, Audience> = { DIRECT: 'CUSTOMER', T1: 'RESELLER', T2: 'DISTRIBUTOR' };

/** A partner's user reads the documents of their own level and below. */
export function mayRead(user: Actor, quote: Quote, audience: Audience): boolean {
  return audience !== 'DISTRIBUTOR' || priceLevelFor(user, quote) === 'net';
}

export function audiencesFor(user: Actor, quote: Quote): Audience[] {
  return AUDIENCES_OF[quote.fields.sales_channel].filter((audience) => mayRead(user, quote, audience));
}

/** A file's name, without its extension. */
export function documentName(number: string, revision: number, audience: Audience): string {
  return `${number}-r${revision}-${audience.toLowerCase()}`;
}
