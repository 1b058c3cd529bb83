import { type Colleague, peopleFor } from '../../../core/features/approvals/members.ts';
import { DEAL_DESK, type Group } from '../../../core/features/approvals/policy.ts';
import type { SetupStep } from '../../../core/features/setup/operations.ts';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { REGIONS } from '../../../core/reference/identity/roles.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { userIsActive } from '../../reference/identity/active-users.ts';
import { loadColleagues } from '../approvals/policy/colleagues.ts';
import { loadPublishedPolicy } from '../approvals/policy/published-policy.ts';

export async function colleaguesStep({ db }: Context): Promise<SetupStep> {
  const users = await db
    .selectFrom('users')
    .select(userIsActive.as('is_active'))
    .where('is_disabled', '=', false)
    .execute();
  // The first admin is not a colleague.
  const active = users.filter(({ is_active }) => is_active).length - 1;
  const invited = users.length - active - 1;
  const waiting = invited > 0 ? ` ${countOf(invited, 'invitation has', 'invitations have')} not been taken up.` : '';
  return {
    title: 'Colleagues',
    is_done: active > 0,
    detail:
      (active > 0 ? `${countOf(active, 'colleague')} so far.` : 'Invite your sellers, approvers and deal desk.') +
      waiting,
    link: '/admin/users/ref',
  };
}

/** The regions of the company's opportunities or, until some have been read, every region. */
async function regionsInUse({ db }: Context): Promise<readonly string[]> {
  const rows = await db.selectFrom('opportunities').select('region').distinct().execute();
  const inUse = REGIONS.filter((known) => rows.some(({ region }) => region === known));
  return inUse.length > 0 ? inUse : REGIONS;
}

function gapIn(group: Group, regions: readonly string[], colleagues: readonly Colleague[]): string[] {
  const uncovered = regions.filter((region) => peopleFor(group, { region, account_id: null }, colleagues).length === 0);
  if (uncovered.length === 0) return [];
  return [uncovered.length === regions.length ? group.name : `${group.name} (${uncovered.join(', ')})`];
}

export async function approversStep(ctx: Context): Promise<SetupStep> {
  const { policy } = await loadPublishedPolicy(ctx);
  const rules = policy.rules.filter(({ is_active }) => is_active);
  const askedIds = [DEAL_DESK.id, ...[...rules, ...policy.sku_approvals].map(({ group_id }) => group_id)];
  const groups = policy.groups.filter(({ id }) => askedIds.includes(id));
  const [regions, colleagues] = [await regionsInUse(ctx), await loadColleagues(ctx, { groups })];
  const gaps = groups.flatMap((group) => gapIn(group, regions, colleagues));
  return {
    title: 'Approval rules',
    is_done: gaps.length === 0,
    detail:
      gaps.length === 0
        ? `${countOf(rules.length, 'rule')} in force, and every group has someone who can decide in ${listOf(regions)}.`
        : `No active user can decide for ${listOf(gaps, 'or')}. Give someone the role and its regions, or change the rules.`,
    link: '/policy/manage-approval-admin/all/ref',
  };
}
