import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { describeGroup } from '../../../../core/features/approvals/describe-policy.ts';
import { withoutGroup } from '../../../../core/features/approvals/edit-policy.ts';
import { DEAL_DESK, type Group } from '../../../../core/features/approvals/policy.ts';
import { Row } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { GroupDialog } from './group-dialog.tsx';
import type { PolicyEditor } from './policy-page.tsx';

export function GroupCard({ editor, group }: { editor: PolicyEditor; group: Group }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  return (
    <Card title={group.name}>
      <p>{describeGroup(group, editor.people)}</p>
      <Row>
        <Button onClick={() => setDialog('edit')}>Edit group</Button>
        {group.id !== DEAL_DESK.id && (
          <Button appearance="subtle" onClick={() => setDialog('remove')}>
            Remove group
          </Button>
        )}
      </Row>
      {dialog === 'edit' && <GroupDialog editor={editor} group={group} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={`Remove ${group.name}?`}
          submitLabel="Remove from draft"
          onClose={close}
          onSubmit={() => editor.save(withoutGroup(editor.policy, group.id))}
        >
          Its rules, its SKUs and its places in every workflow are removed too.
        </ConfirmDialog>
      )}
    </Card>
  );
}
