import type { Role } from '../../core/identity/roles.ts';
import type { Context } from '../platform/context.ts';

export async function isApprover(_ctx: Context, _userIds: readonly string[], roles: readonly Role[]): Promise<boolean> {
  return roles.includes('SALES_DIRECTOR');
}
