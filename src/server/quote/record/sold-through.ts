import { type RawBuilder, sql } from 'kysely';
import { notFound } from '../../../core/foundation/api/errors.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import type { UserContext } from '../../foundation/platform/context.ts';

/**
 * A condition on a quote's fields and its row in `opportunities`. An opportunity may also have direct quotes, and
 * quotes that were made for a partner whom it no longer names.
 */
export function isSoldThrough(partnerId: string, fields: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`((opportunities.partner_account_id = ${partnerId} and ${fields} ->> 'sales_channel' <> 'DIRECT'
      and coalesce(${fields} ->> 'partner_account_id' = ${partnerId}, true))
    or (opportunities.distributor_account_id = ${partnerId} and ${fields} ->> 'sales_channel' = 'T2'
      and coalesce(${fields} ->> 'opportunity_distributorx' = ${partnerId}, true)))`;
}

/** A condition on the table `quote_revisions`, of a quote that the user may see. */
export function revisionIsVisible({ partner_account_id }: Actor): RawBuilder<boolean> {
  if (partner_account_id === null) return sql`true`;
  return sql`exists (
    select from quotes join opportunities on opportunities.id = quotes.opportunity_id
    where quotes.id = quote_revisions.quote_id
      and ${isSoldThrough(partner_account_id, sql`quote_revisions.snapshot -> 'fields'`)})`;
}

/** Not found for a partner's user, when it was issued before the quote was sold through them. */
export async function checkRevisionIsVisible(ctx: UserContext, quoteId: string, revision: number): Promise<void> {
  const hidden = await ctx.db
    .selectFrom('quote_revisions')
    .select('id')
    .where('quote_id', '=', quoteId)
    .where('revision', '=', revision)
    .where(sql<boolean>`not ${revisionIsVisible(ctx.actor)}`)
    .executeTakeFirst();
  if (hidden) throw notFound('revision');
}
