import type { ReactNode } from 'react';
import { groupName } from '../../../../core/features/approvals/describe-policy.ts';
import { withPart } from '../../../../core/features/approvals/edit-policy.ts';
import { type Template, templateSchema } from '../../../../core/features/approvals/policy.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { checkCondition } from '../../../../core/reference/conditions/check.ts';
import { MARGIN_FIELD } from '../../../../core/reference/facts/fact-fields.ts';
import { ConflictNote, describedBy } from '../../../foundation/controls/editing/conflict-note.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { ConditionEditor } from '../../../reference/conditions/condition-editor.tsx';
import type { PolicyEditor } from './policy-page.tsx';
import { WorkflowEditor } from './workflow-editor.tsx';

/** A new one starts as a copy of the standard workflow. */
export function TemplateDialog({
  editor,
  template,
  onClose,
}: {
  editor: PolicyEditor;
  template?: Template;
  onClose: () => void;
}): ReactNode {
  const { policy, save } = editor;
  const fields = editor.fields.filter(({ key }) => key !== MARGIN_FIELD);
  const form = useRecordForm<Template>(
    template,
    template ?? {
      id: crypto.randomUUID(),
      name: '',
      workflow: policy.workflow,
      condition: { match: 'all', conditions: [{ field: 'region', operator: 'equals', value: '' }] },
    },
  );
  const stepsInWords = (steps: Template['workflow']): string =>
    steps.map((step) => step.map((id) => groupName(policy, id)).join(' and ')).join(', then ');
  function submit(): Promise<unknown> {
    const saved = parseInput(templateSchema, form.values);
    checkCondition(saved.condition, fields);
    return save({ templates: withPart(policy.templates, saved) });
  }
  return (
    <FormDialog
      wide
      title={template ? 'Edit template' : 'New template'}
      submitLabel="Save to draft"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name" required {...form.bind('name')} />
      <strong>Used when</strong>
      <ConditionEditor fields={fields} {...form.bind('condition')} />
      <strong>Steps</strong>
      <WorkflowEditor policy={policy} {...form.bind('workflow')} />
      <ConflictNote conflict={describedBy(form.bind('workflow').conflict, stepsInWords)} label="the steps" />
    </FormDialog>
  );
}
