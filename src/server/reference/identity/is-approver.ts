import { sql } from 'kysely';
import { SHIPPED_POLICY } from '../../../core/features/approvals/shipped-policy.ts';
import type { Role } from '../../../core/reference/identity/roles.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** Whether any of the users or roles is in an approval group, or any of the users is being asked to decide. */
export async function isApprover(ctx: Context, userIds: readonly string[], roles: readonly Role[]): Promise<boolean> {
  const { rows } = await sql<{ is_asked: boolean; is_in_policy: boolean | null }>`
    select exists (select from approval_assignments where user_id = any(${userIds}::uuid[])) as is_asked,
      (select approver_ids && ${userIds}::uuid[] or approver_roles && ${roles}::text[]
        from approval_policies order by version desc limit 1) as is_in_policy`.execute(ctx.db);
  const isInShippedPolicy = SHIPPED_POLICY.groups.some((group) => group.roles.some((role) => roles.includes(role)));
  return rows.some(({ is_asked, is_in_policy }) => is_asked || (is_in_policy ?? isInShippedPolicy));
}
