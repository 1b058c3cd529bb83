import type { Selectable } from 'kysely';
import type { Audience } from '../../../core/features/documents/audience.ts';
import { type LinkState, linkStateOf, type Obstacle } from '../../../core/features/documents/links.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { acceptedSibling } from '../../quote/record/primary.ts';
import { havePartiesChanged } from '../../quote/revisions/changed-parties.ts';
import type { DocumentsTables } from './tables.ts';

export type Link = Selectable<DocumentsTables['quote_links']>;

export function loadLink({ db }: Context, id: string): Promise<Link> {
  return db
    .selectFrom('quote_links')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('link'));
}

export async function obstacleTo(ctx: Context, quote: Quote): Promise<Obstacle | null> {
  const isAccepted = quote.status_id === 'ACCEPTED' || quote.status_id === 'COMPLETED';
  if (isAccepted || (await acceptedSibling(ctx, quote))) return 'ALREADY_ACCEPTED';
  return (await havePartiesChanged(ctx, quote)) ? 'ON_HOLD' : null;
}

/** Gives a function that tells the state of each of the quote's links. */
export async function linkStatesOf(ctx: Context, quote: Quote): Promise<(link: Link) => LinkState> {
  const obstacle = await obstacleTo(ctx, quote);
  return (link) => linkStateOf(link, quote, obstacle, ctx.now());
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
