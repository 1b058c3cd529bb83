import type { ConditionField } from '../conditions/tree.ts';
import { choicesOf, type Form, type FormField, type Renderer } from './definition.ts';
import { isCounted } from './lookups.ts';
import { valueKeys } from './values.ts';

const TYPE_OF_RENDERER: Record<Exclude<Renderer, 'SecureAccess'>, ConditionField['type']> = {
  TextInput: 'text',
  TextArea: 'text',
  EmailInput: 'text',
  NumberInput: 'number',
  PercentInput: 'percent',
  DateInput: 'date',
  DateRange: 'date',
  Select: 'choice',
  CheckBoxGroup: 'list',
  Checkbox: 'boolean',
};

export const RANGE_ENDS = ['start', 'end'] as const;

/** What a condition can test of these fields. */
export function conditionFieldsOf(form: Form, fields: readonly FormField[] = form.fields): ConditionField[] {
  return fields.flatMap((field): ConditionField[] => {
    const { renderer, label } = field;
    if (renderer === 'SecureAccess') return [];
    const type = renderer === 'Select' && isCounted(field) ? 'number' : TYPE_OF_RENDERER[renderer];
    if (type === 'choice' || type === 'list') {
      const options = choicesOf(form, field).map(({ value, label }) => ({ value, label }));
      return [{ key: field.field, label, type, options }];
    }
    return valueKeys(field).map((key, end) => ({
      key,
      type,
      label: renderer === 'DateRange' ? `${label} ${RANGE_ENDS[end]}` : label,
    }));
  });
}
