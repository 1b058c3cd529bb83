import type { ReactNode } from 'react';
import { parseInput } from '../../../core/api/parse-input.ts';
import { withPart } from '../../../core/approvals/edit-policy.ts';
import { MARGIN_FIELD } from '../../../core/approvals/fact-fields.ts';
import { type Template, templateSchema } from '../../../core/approvals/policy.ts';
import { checkCondition } from '../../../core/conditions/check.ts';
import { ConditionEditor } from '../../conditions/condition-editor.tsx';
import { FormDialog } from '../../controls/dialogs.tsx';
import { TextField } from '../../controls/fields.tsx';
import { useForm } from '../../controls/use-form.ts';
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
  const form = useForm<Template>(
    () =>
      template ?? {
        id: crypto.randomUUID(),
        name: '',
        workflow: policy.workflow,
        condition: { match: 'all', conditions: [{ field: 'region', operator: 'equals', value: '' }] },
      },
  );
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
    </FormDialog>
  );
}
