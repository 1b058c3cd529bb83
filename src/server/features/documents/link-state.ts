import type { Selectable } from 'kysely';
import type { Audience } from '../../../core/features/documents/audience.ts';
import { type LinkState, linkStateOf } from '../../../core/features/documents/links.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { acceptedSibling } from '../../quote/record/primary.ts';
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
