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

/** Whether partners may see a revision of the row in `quotes` even if it is not approved. Their own drafts need no release. */
function isReleased(revision: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`(${revision} = any(quotes.released_revisions)
    or quotes.owner_id in (select id from users where partner_account_id is not null)
    or exists (select from app_settings where name = 'partners_see_drafts' and value = 'true'))`;
}

/** A condition on the table `quotes`. */
export function isOpenToPartners(): RawBuilder<boolean> {
  return sql`(coalesce(quotes.pre_archive_status_id, quotes.status_id) in ('BUDGETARY', 'APPROVED', 'ACCEPTED', 'COMPLETED')
    or quotes.quote_type = 'LEGACY' or ${isReleased(sql`quotes.revision`)})`;
}

/** A condition on the table `quote_revisions`, of a quote that the user may see. */
export function revisionIsVisible({ partner_account_id }: Actor): RawBuilder<boolean> {
  if (partner_account_id === null) return sql`true`;
  return sql`exists (
    select from quotes join opportunities on opportunities.id = quotes.opportunity_id
    where quotes.id = quote_revisions.quote_id
      and (quote_revisions.approved_at is not null or quote_revisions.kind = 'budgetary'
        or ${isReleased(sql`quote_revisions.revision`)})
      and ${isSoldThrough(partner_account_id, sql`quote_revisions.snapshot -> 'fields'`)})`;
}

/** Not found for a partner's user, when it was issued before the quote was sold through them, or was neither approved nor released. */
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

/** A condition on `quotes`: it is two-tier and a reseller's user owns it, who cannot send the distributor's link. */
export const ownerCannotSend = sql<boolean>`(quotes.sales_channel = 'T2' and exists (
  select from users owner, opportunities deal
  where owner.id = quotes.owner_id and deal.id = quotes.opportunity_id
    and owner.partner_account_id <> deal.distributor_account_id))`;
