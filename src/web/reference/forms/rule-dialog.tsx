import type { ReactNode } from 'react';
import { throwIfAny } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { optionsOf } from '../../../core/foundation/api/schemas.ts';
import {
  choicesOf,
  EFFECT_LABELS,
  type FieldProps,
  type Form,
  type FormRule,
  formRuleSchema,
} from '../../../core/reference/forms/definition.ts';
import { hasChoices, hasOneValue } from '../../../core/reference/forms/field-problems.ts';
import { ruleProblems, ruleSources } from '../../../core/reference/forms/form-problems.ts';
import { CheckboxGroupField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { ConditionInput } from './condition-input.tsx';
import { OptionalText, PropsInputs, ValueInput } from './definition-inputs.tsx';

const NO_DETAILS = { props: undefined, value: undefined, allowed: undefined };
const REQUIREMENTS = optionsOf({ true: 'Required', false: 'Optional' });

interface Props {
  form: Form;
  /** Absent for a new one. */
  rule?: FormRule;
  onSave: (rule: FormRule) => void;
  onClose: () => void;
}

export function RuleDialog({ form, rule, onSave, onClose }: Props): ReactNode {
  const entry = useForm<FormRule>(rule ?? { name: '', condition: '', effect: 'SHOW', target: '' });
  const { values, set, bind } = entry;
  const { effect, props = {} } = values;
  const target = form.fields.find(({ field }) => field === values.target);
  const setProps = (changes: FieldProps): void => set({ props: { ...props, ...changes } });
  const targets = form.fields.filter(
    (field) =>
      (effect !== 'FILTER_LOOKUP' || hasChoices(field)) && (effect !== 'UPDATE_DEFAULT_VALUE' || hasOneValue(field)),
  );

  async function save(): Promise<void> {
    if (!target) throwIfAny({ target: 'Please select a field.' });
    const saved = parseInput(formRuleSchema, values);
    const isTaken = form.rules.some((other) => other !== rule && other.name === saved.name);
    throwIfAny(isTaken ? { name: 'Another rule has this name.' } : ruleProblems(form, saved));
    onSave(saved);
  }

  return (
    <FormDialog
      wide
      title={rule ? 'Edit rule' : 'Add rule'}
      submitLabel="Apply"
      form={entry}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required {...bind('name')} />
      <ConditionInput fields={ruleSources(form)} {...bind('condition')} />
      <strong>Then</strong>
      <Columns>
        <SelectField
          label="Effect"
          options={optionsOf(EFFECT_LABELS)}
          {...bind('effect')}
          onChange={(chosen) => set({ effect: chosen, ...NO_DETAILS })}
        />
        <SelectField
          label="Target field"
          required
          placeholder="Choose"
          options={targets.map(({ field, label }) => ({ value: field, label }))}
          {...bind('target')}
          onChange={(chosen) => set({ target: chosen, ...NO_DETAILS })}
        />
        {target && effect === 'UPDATE_DEFAULT_VALUE' && (
          <ValueInput form={form} field={target} label="New value" {...bind('value')} />
        )}
        {target && effect === 'UPDATE_PROP' && (
          <>
            <OptionalText label="Label" value={props.label} onChange={(label) => setProps({ label })} />
            <SelectField
              label="Requirement"
              placeholder="Unchanged"
              options={REQUIREMENTS}
              value={String(props.is_required ?? '')}
              onChange={(chosen) => setProps({ is_required: chosen === '' ? undefined : chosen === 'true' })}
            />
            <PropsInputs renderer={target.renderer} value={props} errors={{}} onChange={setProps} />
          </>
        )}
      </Columns>
      {target && effect === 'FILTER_LOOKUP' && (
        <CheckboxGroupField
          label="Choices that remain"
          options={choicesOf(form, target)}
          value={values.allowed ?? []}
          onChange={(allowed) => set({ allowed })}
        />
      )}
    </FormDialog>
  );
}
