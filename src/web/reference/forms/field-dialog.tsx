import type { ReactNode } from 'react';
import { throwIfAny } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { type Option, optionsOf } from '../../../core/foundation/api/schemas.ts';
import {
  type Form,
  type FormField,
  formFieldSchema,
  RENDERER_LABELS,
  type Renderer,
  WIDTH_LABELS,
} from '../../../core/reference/forms/definition.ts';
import { builtInField, fieldProblems, hasChoices, hasOneValue } from '../../../core/reference/forms/field-problems.ts';
import { BUILT_IN_FAMILY_LABELS } from '../../../core/reference/forms/lookups.ts';
import { CheckboxField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns, Row } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { PropsInputs, unusedProps, ValueInput } from './definition-inputs.tsx';
import { ResetPicker } from './reset-picker.tsx';

const FLAG_LABELS = {
  is_required: 'Required',
  is_optional: 'Optional even when a rule shows it',
  is_disabled: 'Read-only',
  is_staff_only: 'Hidden from partners',
} as const;

const ADDABLE = optionsOf(RENDERER_LABELS).filter(({ value }) => value !== 'SecureAccess');

const keyFrom = (label: string): string =>
  label
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^[_\d]+|_$/g, '')
    .slice(0, 50);

function familiesOf({ lookups }: Form): Option[] {
  const labels: Record<string, string> = BUILT_IN_FAMILY_LABELS;
  return Object.keys(lookups).map((value) => ({ value, label: labels[value] ?? value }));
}

interface Props {
  form: Form;
  /** Absent for a new one. */
  field?: FormField;
  onSave: (field: FormField) => void;
  onClose: () => void;
}

export function FieldDialog({ form, field, onSave, onClose }: Props): ReactNode {
  const entry = useForm<FormField>(field ?? { field: '', label: '', renderer: 'TextInput', group: 'Customer' });
  const { values, set, bind } = entry;
  const isBuiltIn = field !== undefined && builtInField(field.field) !== undefined;
  const others = form.fields.filter((other) => other !== field);

  function relabel(label: string): void {
    set(!field && values.field === keyFrom(values.label) ? { label, field: keyFrom(label) } : { label });
  }
  function chooseRenderer(renderer: Renderer): void {
    const col_class_name = renderer === 'DateRange' ? 'wide' : values.col_class_name;
    set({ renderer, col_class_name, family: undefined, default_value: undefined, ...unusedProps(renderer) });
  }
  async function save(): Promise<void> {
    const ends = values.renderer === 'DateRange' && { field1: `${values.field}_start`, field2: `${values.field}_end` };
    const saved = parseInput(formFieldSchema, { ...ends, ...values });
    throwIfAny(fieldProblems({ ...form, fields: [...others, saved] }, saved));
    onSave(saved);
  }

  return (
    <FormDialog
      wide
      title={field ? `Edit ${field.label}` : 'Add field'}
      submitLabel="Apply"
      form={entry}
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        <TextField label="Label" required {...bind('label')} onChange={relabel} />
        <TextField
          label="Stored as"
          required
          hint="Its name in rules and in the API"
          disabled={field !== undefined}
          {...bind('field')}
        />
        <SelectField
          label="Kind"
          disabled={isBuiltIn}
          options={isBuiltIn ? optionsOf(RENDERER_LABELS) : ADDABLE}
          {...bind('renderer')}
          onChange={chooseRenderer}
        />
        <TextField label="Group" required hint="The heading that it appears under" {...bind('group')} />
        <SelectField
          label="Width"
          options={optionsOf(WIDTH_LABELS)}
          value={values.col_class_name ?? 'single'}
          onChange={(col_class_name) => set({ col_class_name })}
        />
        {hasChoices(values) && (
          <SelectField
            label="Lookup family"
            required
            placeholder="Choose"
            disabled={isBuiltIn}
            options={familiesOf(form)}
            error={entry.errors.family}
            value={values.family ?? ''}
            onChange={(family) => set({ family, default_value: undefined })}
          />
        )}
        <PropsInputs renderer={values.renderer} value={values} errors={entry.errors} onChange={set} />
        {hasOneValue(values) && (
          <ValueInput
            form={form}
            field={values}
            label={values.renderer === 'Checkbox' ? 'Ticked by default' : 'Default'}
            {...bind('default_value')}
          />
        )}
      </Columns>
      <Row>
        {(Object.keys(FLAG_LABELS) as (keyof typeof FLAG_LABELS)[]).map((flag) => (
          <CheckboxField
            key={flag}
            label={FLAG_LABELS[flag]}
            error={entry.errors[flag]}
            value={values[flag] === true}
            onChange={(isOn) => set({ [flag]: isOn || undefined })}
          />
        ))}
      </Row>
      <ResetPicker fields={others} {...bind('reset_value_for')} />
    </FormDialog>
  );
}
