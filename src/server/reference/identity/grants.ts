import { ROLE_LABELS } from '../../../core/reference/identity/roles.ts';
import type { Grant } from '../../../core/reference/identity/user-operations.ts';
import type { Context } from '../../foundation/platform/context.ts';

const ROLE_ORDER = Object.keys(ROLE_LABELS);

/** The roles that these users hold in their own right, always in the same order. */
export async function loadGrants(
  ctx: Context,
  userIds: readonly string[],
): Promise<{ user_id: string; grant: Grant }[]> {
  const rows = await ctx.db
    .selectFrom('user_roles')
    .selectAll()
    .where((eb) => eb('user_id', '=', eb.fn.any(eb.val([...userIds]))))
    .orderBy('user_id')
    .orderBy('assignment')
    .execute();
  return rows
    .sort((left, right) => ROLE_ORDER.indexOf(left.role) - ROLE_ORDER.indexOf(right.role))
    .map(({ user_id, role, assignment, assignment_values }) => ({
      user_id,
      grant: { value: role, assignment, assignment_value: assignment_values },
    }));
}

export async function replaceGrants(ctx: Context, userId: string, grants: readonly Grant[]): Promise<void> {
  await ctx.db.deleteFrom('user_roles').where('user_id', '=', userId).execute();
  if (grants.length === 0) return;
  const rows = grants.map(({ value, assignment, assignment_value }) => ({
    user_id: userId,
    role: value,
    assignment,
    assignment_values: [...new Set(assignment_value)],
  }));
  await ctx.db.insertInto('user_roles').values(rows).execute();
}
