import type { SelectQueryBuilder } from 'kysely';
import type { Audience, AuditEntry } from '../../../core/foundation/audit/event.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Database } from '../db/schema.ts';
import type { UserContext } from '../platform/context.ts';

/** The entries that the user may read, newest first. The caller narrows them to subjects that the user may see. */
export function readableEntries(ctx: UserContext): SelectQueryBuilder<Database, 'audit_entries', AuditEntry> {
  const audiences: Audience[] = ['everyone'];
  if (!ctx.actor.partner_account_id) audiences.push('staff');
  if (can(ctx.actor, 'see_margin')) audiences.push('margin');
  return ctx.db
    .selectFrom('audit_entries')
    .select(['id', 'at', 'type', 'subject', 'subject_id', 'summary', 'actor_name', 'impersonator_name'])
    .where('audience', 'in', audiences)
    .orderBy('id', 'desc');
}
