import { type RawBuilder, sql } from 'kysely';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../../core/reference/identity/user.ts';
import { myPendingApprovalCount } from '../../../../core/reference/session/poll-operations.ts';
import { implement } from '../../../foundation/http/handler.ts';

// Each of these is a condition on the table `approval_tasks`.

function heldBy(userIds: readonly string[]): RawBuilder<boolean> {
  return sql`approval_tasks.id in (select task_id from approval_assignments where user_id = any(${userIds}::uuid[]))`;
}

/** Deal desk's own queue also has the tasks that nobody can decide, since it must reassign them. */
export function isMine(actor: Actor): RawBuilder<boolean> {
  return can(actor, 'run_deal_desk')
    ? sql`(approval_tasks.is_unassigned or ${heldBy([actor.id])})`
    : heldBy([actor.id]);
}

export function isDelegatedTo(actor: Actor): RawBuilder<boolean> {
  return sql`(${heldBy(actor.delegators.map(({ id }) => id))}
    and not exists (select from quote_editors where quote_id = approval_tasks.quote_id and user_id = ${actor.id})
    and not exists (select from quotes where id = approval_tasks.quote_id and owner_id = ${actor.id})
    and not exists (select from approval_tasks decided where decided.request_id = approval_tasks.request_id
      and decided.step = approval_tasks.step and decided.decided_by = ${actor.id}))`;
}

export const pendingCountHandler = implement(myPendingApprovalCount, async ({ db, actor }) => {
  if (!can(actor, 'see_internal_details')) return { pending_approval_count: 0 };
  return db
    .selectFrom('approval_tasks')
    .select(sql<number>`count(distinct quote_id)::int`.as('pending_approval_count'))
    .where('status', '=', 'pending')
    .where(actor.delegators.length > 0 ? sql<boolean>`(${isMine(actor)} or ${isDelegatedTo(actor)})` : isMine(actor))
    .executeTakeFirstOrThrow();
});
