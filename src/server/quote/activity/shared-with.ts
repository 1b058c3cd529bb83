import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../../core/reference/identity/user.ts';

/**
 * A condition on a comment or an attachment, joined to its author in `users`. One partner never reads what another
 * added, since a distributor's purchase order holds a price that its reseller may not know.
 */
export function isSharedWith({ partner_account_id }: Actor): RawBuilder<boolean> {
  if (partner_account_id === null) return sql`true`;
  return sql`(not is_internal and coalesce(users.partner_account_id = ${partner_account_id}, true))`;
}
