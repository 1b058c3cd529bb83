import { describeGroup, describeRule, describeWorkflow } from '../../../../core/features/approvals/describe-policy.ts';
import type { PolicyState } from '../../../../core/features/approvals/policy-operations.ts';
import { printView } from '../../../foundation/controls/layout/print-view.tsx';

export function printRules({ policy, fields, people, draft, published_version }: PolicyState): void {
  const content = (
    <>
      <p>Standard workflow: {describeWorkflow(policy, policy.workflow)}.</p>
      <table className="ruled">
        <thead>
          <tr>
            <th>Group</th>
            <th>Who decides</th>
            <th>Rules</th>
          </tr>
        </thead>
        <tbody>
          {policy.groups.map((group) => (
            <tr key={group.id}>
              <td>{group.name}</td>
              <td>{describeGroup(group, people)}</td>
              <td>
                {policy.rules
                  .filter(({ group_id, is_active }) => is_active && group_id === group.id)
                  .map((rule) => (
                    <p key={rule.id}>{describeRule(policy, rule, fields)}</p>
                  ))}
                {policy.sku_approvals
                  .filter(({ group_id }) => group_id === group.id)
                  .map(({ sku }) => (
                    <p key={sku}>Any quote with {sku}.</p>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
  printView({
    title: 'Approval rules',
    footer: draft ? 'A draft, not in force' : `Version ${published_version}`,
    content,
  });
}
