import { type Colleague, membersOf, type Territory } from '../../../../core/features/approvals/members.ts';
import type { Policy } from '../../../../core/features/approvals/policy.ts';
import { testsOfGroup } from '../../../../core/features/approvals/re-approval.ts';
import type { Plan } from '../../../../core/features/approvals/route.ts';
import type { Task } from '../tables.ts';

export type Seat = Pick<Task, 'step' | 'approval_group' | 'turn' | 'member_id' | 'reasons' | 'tests'>;

/** The decisions that a plan calls for: one from each group, or one from each member where all are needed. */
export function seatsOf(policy: Policy, plan: Plan, territory: Territory, able: readonly Colleague[]): Seat[] {
  return plan.steps.flatMap((stops, step) =>
    stops.flatMap(({ group, reasons }) => {
      const turn = plan.steps
        .slice(0, step)
        .flat()
        .filter((earlier) => earlier.group.id === group.id).length;
      const seat = {
        step,
        approval_group: group,
        turn,
        reasons,
        tests: testsOfGroup(policy, group.id),
        member_id: null,
      };
      const members = group.quorum === 'all' ? membersOf(group, territory, able) : [];
      return members.length > 0 ? members.map(({ id }): Seat => ({ ...seat, member_id: id })) : [seat];
    }),
  );
}
