import { isDeepStrictEqual } from 'node:util';
import { checkPolicy } from '../../../../core/features/approvals/check-policy.ts';
import {
  describeChanges,
  type PolicyChange,
  type Vocabulary,
} from '../../../../core/features/approvals/describe-policy.ts';
import {
  FINANCE_REVIEW,
  hideMarginField,
  maskMargin,
  testsMargin,
} from '../../../../core/features/approvals/margin-rules.ts';
import { newRules, withRules } from '../../../../core/features/approvals/new-rules.ts';
import type { PolicyState } from '../../../../core/features/approvals/policy-operations.ts';
import { type Policy, peopleNamedBy, testsOf } from '../../../../core/features/approvals/policy.ts';
import type { ConditionField } from '../../../../core/reference/conditions/tree.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import type { Context, UserContext } from '../../../foundation/platform/context.ts';
import { loadFactFields } from '../../../reference/facts/fact-fields.ts';
import { loadColleagues, namesOf } from './colleagues.ts';
import { loadPublishedPolicy, type PublishedPolicy } from './published-policy.ts';

export interface Policies {
  /** Counts saves, publications and discards. */
  version: number;
  published: PublishedPolicy;
  /** The draft or, when there is none, the published policy. */
  working: Policy;
  draft: PolicyState['draft'];
  /** The names of the rules that an upgrade has brought, until the draft is published or discarded. */
  new_rules: string[];
}

export async function loadPolicies(ctx: Context): Promise<Policies> {
  const { version, policy, name, updated_at, drafted_rule_ids, reviewed_rule_ids } = await ctx.db
    .selectFrom('approval_draft')
    .leftJoin('users', 'users.id', 'updated_by')
    .select(['approval_draft.version', 'policy', 'name', 'approval_draft.updated_at'])
    .select(['drafted_rule_ids', 'reviewed_rule_ids'])
    .executeTakeFirstOrThrow();
  const published = await loadPublishedPolicy(ctx);
  const arriving = newRules(published.policy, drafted_rule_ids);
  const saved = policy && { updated_by: name ?? '', updated_at: updated_at ?? '' };
  return {
    version,
    published,
    working: withRules(policy ?? published.policy, arriving),
    draft: saved ?? (arriving.length > 0 ? { updated_by: 'Headroom', updated_at: ctx.now() } : null),
    new_rules: newRules(published.policy, reviewed_rule_ids).map((rule) => rule.name),
  };
}

export async function vocabularyFor(
  ctx: UserContext,
  fields: ConditionField[],
  policies: Policy[],
): Promise<Vocabulary & { fields: ConditionField[] }> {
  const people = Object.fromEntries(await namesOf(ctx, policies.flatMap(peopleNamedBy))) as Record<string, string>;
  return { people, fields: can(ctx.actor, 'see_margin') ? fields : hideMarginField(fields) };
}

export function hidesMarginChange(ctx: UserContext, before: Policy, after: Policy): boolean {
  return (
    !can(ctx.actor, 'see_margin') &&
    !isDeepStrictEqual(before.rules.filter(testsMargin), after.rules.filter(testsMargin))
  );
}

export function changesFor(ctx: UserContext, before: Policy, after: Policy, vocabulary: Vocabulary): PolicyChange[] {
  if (can(ctx.actor, 'see_margin')) return describeChanges(before, after, vocabulary);
  const changes = describeChanges(maskMargin(before), maskMargin(after), vocabulary);
  const isUnsaid = hidesMarginChange(ctx, before, after) && !changes.some(({ part }) => part.includes(FINANCE_REVIEW));
  return isUnsaid
    ? [
        ...changes,
        {
          part: `Rule "${FINANCE_REVIEW}"`,
          before: 'A hidden test of margin.',
          after: 'Another hidden test of margin.',
        },
      ]
    : changes;
}

export async function policyState(ctx: UserContext): Promise<PolicyState> {
  const { version, published, working, draft, new_rules } = await loadPolicies(ctx);
  const fields = await loadFactFields(ctx);
  const vocabulary = await vocabularyFor(ctx, fields, [published.policy, working]);
  return {
    version,
    draft,
    new_rules,
    published_version: published.version,
    policy: can(ctx.actor, 'see_margin') ? working : maskMargin(working),
    changes: changesFor(ctx, published.policy, working, vocabulary),
    ...checkPolicy(working, fields, await loadColleagues(ctx, { groups: working.groups })),
    ...vocabulary,
    tested_fields: [...new Set([published.policy, working].flatMap(testsOf).map(({ field }) => field))],
  };
}
