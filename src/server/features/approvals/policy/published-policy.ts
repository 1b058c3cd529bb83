import { newRules, withSafeguards } from '../../../../core/features/approvals/new-rules.ts';
import { peopleNamedBy, type Policy } from '../../../../core/features/approvals/policy.ts';
import { SHIPPED_POLICY } from '../../../../core/features/approvals/shipped-policy.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context } from '../../../foundation/platform/context.ts';

export interface PublishedPolicy {
  version: number;
  policy: Policy;
}

/** Does nothing if the version exists already. */
export async function insertPolicy(
  ctx: Context,
  { version, policy }: PublishedPolicy,
  note: string,
  published_by: string | null,
): Promise<void> {
  await ctx.db
    .insertInto('approval_policies')
    .values({
      version,
      policy: json(policy),
      approver_ids: peopleNamedBy(policy),
      approver_roles: policy.groups.flatMap(({ roles }) => roles),
      note,
      published_by,
      published_at: ctx.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function installShippedPolicy(ctx: Context): Promise<void> {
  return insertPolicy(ctx, { version: 1, policy: SHIPPED_POLICY }, 'The rules that Headroom ships with', null);
}

/** A new installation gets the shipped policy on first use, so that there is never a moment without rules. */
export async function loadPublishedPolicy(ctx: Context): Promise<PublishedPolicy> {
  const latest = ctx.db
    .selectFrom('approval_policies')
    .select(['version', 'policy'])
    .orderBy('version', 'desc')
    .limit(1);
  const found = await latest.executeTakeFirst();
  if (found) return found;
  await installShippedPolicy(ctx);
  return latest.executeTakeFirstOrThrow();
}

/** What routes a quote today: the published policy, and deal desk in place of new rules that nobody has reviewed. */
export async function loadPolicyInForce(ctx: Context): Promise<PublishedPolicy> {
  const { version, policy } = await loadPublishedPolicy(ctx);
  const draft = await ctx.db.selectFrom('approval_draft').select('reviewed_rule_ids').executeTakeFirstOrThrow();
  return { version, policy: withSafeguards(policy, newRules(policy, draft.reviewed_rule_ids)) };
}
