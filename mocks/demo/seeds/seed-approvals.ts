import type { Policy } from '../../../src/core/features/approvals/policy.ts';
import { SHIPPED_POLICY } from '../../../src/core/features/approvals/shipped-policy.ts';
import { addMinutes, DAY_MINUTES } from '../../../src/core/foundation/time/dates.ts';
import { insertPolicy, installShippedPolicy } from '../../../src/server/features/approvals/policy/published-policy.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { actingAs } from '../company/acting-as.ts';

/** The shipped rules, with the company's backups, its services group and a template for the public sector. */
export async function seedApprovals(ctx: Context): Promise<void> {
  const idOf = async (login: string): Promise<string> => (await actingAs(ctx, login)).actor.id;
  const daysAgo = (days: number): Context => ({ ...ctx, now: () => addMinutes(ctx.now(), -days * DAY_MINUTES) });
  const backups: Record<string, string> = {
    'sales-director': await idOf('rvp'),
    rvp: await idOf('cro'),
    finance: await idOf('cfo'),
  };
  const policy: Policy = {
    ...SHIPPED_POLICY,
    groups: [
      ...SHIPPED_POLICY.groups.map((group) => ({ ...group, backup_user_id: backups[group.id] ?? null })),
      {
        id: 'services',
        name: 'Professional services',
        is_global: true,
        quorum: 'any',
        roles: [],
        user_ids: [await idOf('services')],
        backup_user_id: null,
      },
    ],
    sku_approvals: [{ sku: 'PS-CUSTOM', group_id: 'services' }],
    templates: [
      {
        id: 'public-sector',
        name: 'Public sector: legal first',
        condition: { match: 'all', conditions: [{ field: 'is_public_sector', operator: 'equals', value: true }] },
        workflow: [['legal'], ['sales-director'], ['rvp', 'deal-desk'], ['finance'], ['cro', 'cfo']],
      },
    ],
  };
  await installShippedPolicy(daysAgo(420));
  await insertPolicy(
    daysAgo(400),
    { version: 2, policy },
    'Name backups, review custom services, and ask legal first in the public sector',
    await idOf('dealdesk'),
  );
}
