import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { describeWorkflow } from '../../../../core/features/approvals/describe-policy.ts';
import { moved, withoutPart } from '../../../../core/features/approvals/edit-policy.ts';
import { rulesPath, templatePath } from '../../../../core/features/approvals/paths.ts';
import { STANDARD_WORKFLOW, type Template } from '../../../../core/features/approvals/policy.ts';
import { describeCondition } from '../../../../core/reference/conditions/sentence.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { ActionMenu } from '../../../foundation/controls/overlays/action-menu.tsx';
import { type PolicyEditor, PolicyPage } from './policy-page.tsx';
import { TemplateDialog } from './template-dialog.tsx';

const NEW = 'new';

function Templates({ editor }: { editor: PolicyEditor }): ReactNode {
  const { policy, fields } = editor;
  const { templates } = policy;
  const { id } = useParams();
  const navigate = useNavigate();
  const save = useAction((changed: Template[]) => editor.save({ templates: changed }));
  const open = templates.find((template) => template.id === id);
  function menuOf(template: Template): ReactNode {
    const place = templates.indexOf(template);
    return (
      <ActionMenu
        iconOnly
        label={`More for ${template.name}`}
        actions={[
          place > 0 && { label: 'Try earlier', onClick: () => save.run(moved(templates, place, place - 1)) },
          place < templates.length - 1 && {
            label: 'Try later',
            onClick: () => save.run(moved(templates, place, place + 1)),
          },
          { label: 'Remove from draft', onClick: () => save.run(withoutPart(templates, template.id)) },
        ]}
      />
    );
  }
  return (
    <Card>
      <DataTable
        label="Workflow templates"
        rows={templates}
        rowKey={(template) => template.id}
        empty={
          <EmptyState title="No templates yet">
            Add one for deals whose approvers should be asked in another order.
          </EmptyState>
        }
        columns={[
          { id: 'priority', header: 'Priority', kind: 'numeric', cell: (template) => templates.indexOf(template) + 1 },
          {
            id: 'name',
            header: 'Template',
            cell: (template) => <AppLink to={templatePath(template.id)}>{template.name}</AppLink>,
          },
          { id: 'when', header: 'Used when', cell: ({ condition }) => describeCondition(condition, fields) },
          { id: 'steps', header: 'Steps', cell: ({ workflow }) => describeWorkflow(policy, workflow) },
          { id: 'actions', header: 'Actions', kind: 'actions', cell: menuOf },
        ]}
      />
      <p>
        Any other quote follows the <AppLink to={rulesPath()}>{STANDARD_WORKFLOW.toLowerCase()}</AppLink>:{' '}
        {describeWorkflow(policy, policy.workflow)}.
      </p>
      {(open || id === NEW) && (
        <TemplateDialog
          key={id}
          editor={editor}
          template={open}
          onClose={() => void navigate(templatePath(), { replace: true })}
        />
      )}
    </Card>
  );
}

export default function TemplatesScreen(): ReactNode {
  const navigate = useNavigate();
  return (
    <PolicyPage
      title="Workflow templates"
      description="The first template whose condition holds decides the order of the steps. The rules still decide who is asked."
      actions={() => (
        <Button icon={<AddRegular />} onClick={() => void navigate(templatePath(NEW))}>
          New template
        </Button>
      )}
    >
      {(editor) => <Templates editor={editor} />}
    </PolicyPage>
  );
}
