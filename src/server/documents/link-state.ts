import type { Selectable } from 'kysely';
import type { Audience } from '../../core/documents/audience.ts';
import { type LinkState, linkStateOf } from '../../core/documents/links.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import type { Context } from '../platform/context.ts';
import { acceptedSibling } from '../quotes/primary.ts';
import type { DocumentsTables } from './tables.ts';

export type Link = Selectable<DocumentsTables['quote_links']>;

/** Gives a function that tells the state of each of the quote's links. */
export async function linkStatesOf(ctx: Context, quote: Quote): Promise<(link: Link) => LinkState> {
  const isWon =
    quote.status_id === 'ACCEPTED' || quote.status_id === 'COMPLETED' || Boolean(await acceptedSibling(ctx, quote));
  return (link) => linkStateOf(link, quote, isWon, ctx.now());
}

/** What every audit entry about a link holds. */
export function detailsOf({ id, revision, audience, email }: Link): {
  link_id: string;
  revision: number;
  audience: Audience;
  email: string;
} {
  return { link_id: id, revision, audience, email };
}
