import type { ReactNode } from 'react';
import { withPart } from '../../../../core/features/approvals/edit-policy.ts';
import { testsMargin } from '../../../../core/features/approvals/margin-rules.ts';
import { type Rule, ruleSchema } from '../../../../core/features/approvals/policy.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { checkCondition } from '../../../../core/reference/conditions/check.ts';
import { fieldNamed } from '../../../../core/reference/conditions/sentence.ts';
import { MARGIN_FIELD } from '../../../../core/reference/facts/fact-fields.ts';
import { CheckboxField, SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { ConditionEditor } from '../../../reference/conditions/condition-editor.tsx';
import { groupOptions, type PolicyEditor } from './policy-page.tsx';

export function newRule(group_id: string): Rule {
  const conditions = [{ field: 'discount_pct', operator: 'greater_than' as const, value: '' }];
  return { id: crypto.randomUUID(), name: '', group_id, is_active: true, condition: { match: 'all', conditions } };
}

export function RuleDialog({
  editor,
  rule,
  onClose,
}: {
  editor: PolicyEditor;
  rule: Rule;
  onClose: () => void;
}): ReactNode {
  const { policy, fields, save } = editor;
  const stored = policy.rules.find(({ id }) => id === rule.id);
  const form = useRecordForm(stored, stored ?? rule);
  const isMasked = testsMargin(form.values) && fieldNamed(fields, MARGIN_FIELD)?.is_hidden;
  function submit(): Promise<unknown> {
    const saved = parseInput(ruleSchema, form.values);
    if (saved.is_active) checkCondition(saved.condition, fields);
    return save({ rules: withPart(policy.rules, saved) });
  }
  return (
    <FormDialog
      wide
      title={rule.name ? 'Edit rule' : 'New rule'}
      submitLabel="Save to draft"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Columns>
        <TextField
          label="Name"
          required
          disabled={isMasked}
          hint={isMasked ? 'Hidden, since it tests margin.' : 'Approvers read it.'}
          {...form.bind('name')}
        />
        <SelectField
          label="Group to ask"
          required
          placeholder={rule.group_id ? undefined : 'Choose'}
          options={groupOptions(policy)}
          {...form.bind('group_id')}
          error={form.errors.group_id && 'Please choose a group.'}
        />
      </Columns>
      <ConditionEditor fields={fields} {...form.bind('condition')} />
      <CheckboxField label="The rule is on" {...form.bind('is_active')} />
    </FormDialog>
  );
}
