import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import { describeRule } from '../../../../core/features/approvals/describe-policy.ts';
import { withoutPart, withPart } from '../../../../core/features/approvals/edit-policy.ts';
import type { Rule } from '../../../../core/features/approvals/policy.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import type { PolicyEditor } from './policy-page.tsx';
import { newRule, RuleDialog } from './rule-dialog.tsx';

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyleType: 'none' },
  rule: {
    paddingBlock: tokens.spacingVerticalS,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    overflowWrap: 'anywhere',
  },
  sentence: { color: tokens.colorNeutralForeground2 },
});

/** The rules of one group, or of all. */
export function RuleList({ editor, groupId }: { editor: PolicyEditor; groupId?: string }): ReactNode {
  const styles = useStyles();
  const { policy, fields } = editor;
  const [edited, edit] = useState<Rule>();
  const save = useAction((rules: Rule[]) => editor.save({ rules }));
  const shown = policy.rules.filter(({ group_id }) => (groupId ?? group_id) === group_id);
  return (
    <Card
      title="Rules"
      actions={
        <Button icon={<AddRegular />} onClick={() => edit(newRule(groupId ?? ''))}>
          New rule
        </Button>
      }
    >
      {shown.length === 0 && <EmptyState title="No rules yet">A rule says when this group is asked.</EmptyState>}
      <ul className={styles.list}>
        {shown.map((rule) => (
          <li key={rule.id} className={styles.rule}>
            <Stack gap="xs">
              <Row spread>
                <Row>
                  <strong>{rule.name}</strong>
                  {!rule.is_active && <StatusBadge label="Inactive" />}
                </Row>
                <Row gap="xs">
                  <Button size="small" aria-label={`Edit ${rule.name}`} onClick={() => edit(rule)}>
                    Edit
                  </Button>
                  <ActionMenu
                    iconOnly
                    label={`More for ${rule.name}`}
                    actions={[
                      {
                        label: rule.is_active ? 'Turn off' : 'Turn on',
                        onClick: () => save.run(withPart(policy.rules, { ...rule, is_active: !rule.is_active })),
                      },
                      { label: 'Remove from draft', onClick: () => save.run(withoutPart(policy.rules, rule.id)) },
                    ]}
                  />
                </Row>
              </Row>
              <p className={styles.sentence}>{describeRule(policy, rule, fields)}</p>
            </Stack>
          </li>
        ))}
      </ul>
      {edited && <RuleDialog editor={editor} rule={edited} onClose={() => edit(undefined)} />}
    </Card>
  );
}
