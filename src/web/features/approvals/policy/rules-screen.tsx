import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { groupNamed, STANDARD_WORKFLOW, type Workflow } from '../../../../core/features/approvals/policy.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { GroupCard } from './group-card.tsx';
import { GroupList } from './group-list.tsx';
import { type PolicyEditor, PolicyPage } from './policy-page.tsx';
import { printRules } from './print-rules.tsx';
import { RuleList } from './rule-list.tsx';
import { TimingCard } from './timing-card.tsx';
import { WorkflowEditor } from './workflow-editor.tsx';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(200px, 3fr) minmax(260px, 4fr) minmax(0, 6fr)',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 1024px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

function Rules({ editor }: { editor: PolicyEditor }): ReactNode {
  const { policy } = editor;
  const group = groupNamed(policy, useParams().id ?? '');
  const saveWorkflow = useAction((workflow: Workflow) => editor.save({ workflow }));
  return (
    <div className={useStyles().columns}>
      <GroupList editor={editor} chosenId={group?.id ?? 'all'} />
      <Stack gap="l">
        <Card title={STANDARD_WORKFLOW} description="Only groups whose rules fire are asked.">
          <WorkflowEditor
            policy={policy}
            value={policy.workflow}
            onChange={saveWorkflow.run}
            chosenGroupId={group?.id}
          />
        </Card>
        <TimingCard editor={editor} />
      </Stack>
      <Stack gap="l">
        {group && <GroupCard key={group.id} editor={editor} group={group} />}
        <RuleList editor={editor} groupId={group?.id} />
      </Stack>
    </div>
  );
}

export default function RulesScreen(): ReactNode {
  return (
    <PolicyPage
      title="Approval rules"
      description="A rule that fires adds its group, and the workflow puts the groups in order."
      actions={(editor) => <Button onClick={() => printRules(editor)}>Print</Button>}
    >
      {(editor) => <Rules editor={editor} />}
    </PolicyPage>
  );
}
