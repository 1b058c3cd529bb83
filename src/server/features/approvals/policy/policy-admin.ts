import { isDeepStrictEqual } from 'node:util';
import { checkPolicy } from '../../../../core/features/approvals/check-policy.ts';
import { draftDiscarded, draftSaved, policyPublished } from '../../../../core/features/approvals/events.ts';
import { testsMargin, unmaskMargin } from '../../../../core/features/approvals/margin-rules.ts';
import { LATER_RULE_IDS } from '../../../../core/features/approvals/new-rules.ts';
import {
  discardApprovalDraft,
  getApprovalPolicy,
  listApprovalVersions,
  publishApprovalPolicy,
  rollBackApprovalPolicy,
  saveApprovalDraft,
} from '../../../../core/features/approvals/policy-operations.ts';
import type { Policy } from '../../../../core/features/approvals/policy.ts';
import { AppError, invalidField, notFound } from '../../../../core/foundation/api/errors.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import { loadFactFields, loadWordingFields } from '../../../reference/facts/fact-fields.ts';
import {
  changesFor,
  hidesMarginChange,
  loadPolicies,
  type Policies,
  policyState,
  vocabularyFor,
} from './policy-state.ts';
import { insertPolicy } from './published-policy.ts';

const SUBJECT_ID = 'policy';
const MAX_VERSIONS_LISTED = 50;

/** Locks the draft's row, and refuses the change unless the draft is at the version that the user saw. */
function changePolicies<Ctx extends Context, Result>(
  ctx: Ctx,
  seenVersion: number,
  change: (ctx: Ctx, policies: Policies) => Promise<Result>,
): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    const { version } = await ctx.db
      .selectFrom('approval_draft')
      .select('version')
      .forUpdate()
      .executeTakeFirstOrThrow();
    if (version !== seenVersion)
      throw new AppError(
        'STALE',
        'Someone has changed the approval rules since you loaded them. Look at them again, then retry.',
      );
    return change(ctx, await loadPolicies(ctx));
  });
}

/** With no draft left, the rules that an upgrade brought have been published or discarded. */
async function setDraft(ctx: Context, { version }: Policies, policy: Policy | null): Promise<void> {
  await ctx.db
    .updateTable('approval_draft')
    .set({
      version: version + 1,
      policy: policy && json(policy),
      updated_by: ctx.actor?.id ?? null,
      updated_at: ctx.now(),
    })
    .set({ drafted_rule_ids: LATER_RULE_IDS, reviewed_rule_ids: policy ? undefined : LATER_RULE_IDS })
    .execute();
}

async function publish(
  ctx: Context,
  policies: Policies,
  policy: Policy,
  note: string,
  restores: number | null,
): Promise<{ published_version: number }> {
  const { problems } = checkPolicy(policy, await loadFactFields(ctx), []);
  if (problems.length > 0)
    throw new AppError('REFUSED', `These rules cannot be published. ${problems.slice(0, 5).join(' ')}`);
  const version = policies.published.version + 1;
  await insertPolicy(ctx, { version, policy }, note, ctx.actor?.id ?? null);
  await setDraft(ctx, policies, null);
  await record(ctx, policyPublished, SUBJECT_ID, { version, restores });
  return { published_version: version };
}

function checkTemplates({ templates }: Policy): void {
  // Sellers' browsers are sent the templates.
  if (templates.some(testsMargin)) throw invalidField('condition', 'A template cannot test margin. Only a rule can.');
}

/** Publishes a whole policy that comes from elsewhere. It never throws a draft away. */
export async function replacePolicy(ctx: Context, policy: Policy, note: string): Promise<void> {
  await changePolicies(ctx, (await loadPolicies(ctx)).version, (ctx, policies) => {
    if (policies.draft) throw new AppError('CONFLICT', 'They have a draft here. Publish or discard that first.');
    checkTemplates(policy);
    return publish(ctx, policies, policy, note, null);
  });
}

const saveHandler = implement(saveApprovalDraft, (ctx, { version, policy: edited }) =>
  changePolicies(ctx, version, async (ctx, policies) => {
    checkTemplates(edited);
    const policy = can(ctx.actor, 'see_margin') ? edited : unmaskMargin(edited, policies.working);
    await setDraft(ctx, policies, isDeepStrictEqual(policy, policies.published.policy) ? null : policy);
    await record(ctx, draftSaved, SUBJECT_ID, { version });
    return policyState(ctx);
  }),
);

const discardHandler = implement(discardApprovalDraft, (ctx, { version }) =>
  changePolicies(ctx, version, async (ctx, policies) => {
    if (!policies.draft) return null;
    await setDraft(ctx, policies, null);
    await record(ctx, draftDiscarded, SUBJECT_ID, { version });
    return null;
  }),
);

const publishHandler = implement(publishApprovalPolicy, (ctx, { version, note }) =>
  changePolicies(ctx, version, (ctx, policies) => {
    if (!policies.draft) throw new AppError('CONFLICT', 'There is no draft to publish.');
    return publish(ctx, policies, policies.working, note, null);
  }),
);

const rollBackHandler = implement(rollBackApprovalPolicy, (ctx, { version, to_version }) =>
  changePolicies(ctx, version, async (ctx, policies) => {
    if (policies.draft) throw new AppError('CONFLICT', 'Publish or discard the draft before rolling back.');
    if (to_version === policies.published.version)
      throw new AppError('CONFLICT', `Version ${to_version} is in force already.`);
    const { policy } = await ctx.db
      .selectFrom('approval_policies')
      .select('policy')
      .where('version', '=', to_version)
      .executeTakeFirstOrThrow(() => notFound('version'));
    return publish(ctx, policies, policy, `Rolled back to version ${to_version}`, to_version);
  }),
);

const listVersionsHandler = implement(listApprovalVersions, async (ctx) => {
  const versions = await ctx.db
    .selectFrom('approval_policies')
    .leftJoin('users', 'users.id', 'published_by')
    .select(['approval_policies.version', 'policy', 'note', 'name as published_by', 'published_at'])
    .orderBy('approval_policies.version', 'desc')
    .limit(MAX_VERSIONS_LISTED + 1)
    .execute();
  const vocabulary = await vocabularyFor(
    ctx,
    await loadWordingFields(ctx),
    versions.map(({ policy }) => policy),
  );
  return versions.slice(0, MAX_VERSIONS_LISTED).map(({ policy, note, ...version }, index) => {
    const before = versions[index + 1]?.policy ?? policy;
    // The note of a change to a margin rule may well quote its threshold.
    return {
      ...version,
      note: hidesMarginChange(ctx, before, policy) ? 'Changes a margin rule' : note,
      changes: changesFor(ctx, before, policy, vocabulary),
    };
  });
});

export const policyAdminHandlers = [
  implement(getApprovalPolicy, policyState),
  saveHandler,
  discardHandler,
  publishHandler,
  rollBackHandler,
  listVersionsHandler,
];
