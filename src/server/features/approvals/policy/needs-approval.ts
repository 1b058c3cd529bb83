import { withoutMarginRules } from '../../../../core/features/approvals/margin-rules.ts';
import { discountNeedsApproval } from '../../../../core/features/approvals/route.ts';
import type { Facts } from '../../../../core/reference/conditions/tree.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadPolicyInForce } from './published-policy.ts';

/** Margin rules run only on submit, so that the answer says nothing about margin. */
export async function needsApprovalForDiscount(ctx: Context, facts: Facts): Promise<boolean> {
  const { policy } = await loadPolicyInForce(ctx);
  return discountNeedsApproval(withoutMarginRules(policy), facts);
}
