import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../core/foundation/api/errors.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { FieldState } from '../../../core/reference/forms/apply-rules.ts';
import { errorKey } from '../../../core/reference/forms/check-field.ts';
import { RANGE_ENDS } from '../../../core/reference/forms/condition-fields.ts';
import { choicesOf, type Form } from '../../../core/reference/forms/definition.ts';
import { nameOfChoice, valueOfChoice } from '../../../core/reference/forms/lookups.ts';
import { chosenValues, type FormValues, valueKeys } from '../../../core/reference/forms/values.ts';
import type { FieldValue, FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import { type FieldConflict } from '../../foundation/controls/editing/conflict-note.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import {
  CheckboxField,
  CheckboxGroupField,
  LongTextField,
  SelectField,
  TextField,
} from '../../foundation/controls/inputs/fields.tsx';
import { NumberField, WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { SecureAccessBlock } from './secure-access-block.tsx';

interface Props {
  form: Form;
  state: FieldState;
  values: FormValues;
  hint?: ReactNode;
  errors: FieldErrors;
  conflictOf?: (field: string) => FieldConflict | undefined;
  onEdit: (edit: FieldValues) => void;
}

const INPUT_MODES = { TextInput: 'text', EmailInput: 'email' } as const;

const textOf = (value: FieldValue | undefined): string => (typeof value === 'string' ? value : '');

/** What is chosen is always listed, even when it is inactive or came from the CRM. */
function optionsFor(form: Form, state: FieldState, values: FormValues): Option[] {
  const chosen = chosenValues(values[state.field]);
  const offered = choicesOf(form, state).filter(
    ({ value, is_active }) => chosen.includes(value) || (is_active && (state.allowed?.includes(value) ?? true)),
  );
  const others = chosen
    .filter((value) => offered.every((option) => option.value !== value))
    .map((value) => ({ value, label: nameOfChoice(form, state, { ...values, [state.field]: value }) ?? value }));
  return [...offered, ...others];
}

/** One field, drawn by its renderer. */
export function FieldControl({ form, state, values, hint, errors, conflictOf, onEdit }: Props): ReactNode {
  const { field, renderer, label } = state;
  const error = [errorKey(state), ...valueKeys(state)].map((key) => errors[key]).find(Boolean);
  const look = {
    label,
    hint,
    error,
    conflict: conflictOf?.(field),
    required: state.is_required,
    disabled: state.is_disabled,
  };
  const value = values[field];
  const set = (next: FieldValue): void => onEdit({ [field]: next === '' ? null : next });
  switch (renderer) {
    case 'TextInput':
    case 'EmailInput':
      return (
        <TextField
          {...look}
          printed={field === 'quote_name'}
          inputMode={INPUT_MODES[renderer]}
          value={textOf(value)}
          onChange={set}
        />
      );
    case 'DateInput':
      return <DateField {...look} value={textOf(value)} onChange={set} />;
    case 'PercentInput':
      return <NumberField {...look} kind="percent" value={textOf(value)} onChange={set} />;
    case 'TextArea':
      return <LongTextField {...look} value={textOf(value)} onChange={set} />;
    case 'NumberInput':
      return <WholeNumberField {...look} value={typeof value === 'number' ? value : null} onChange={set} />;
    case 'Checkbox':
      return <CheckboxField {...look} value={value === true} onChange={set} />;
    case 'CheckBoxGroup':
      return (
        <CheckboxGroupField
          {...look}
          options={optionsFor(form, state, values)}
          value={chosenValues(value)}
          onChange={set}
        />
      );
    case 'Select': {
      const [chosen = ''] = chosenValues(value);
      return (
        <SelectField
          {...look}
          options={optionsFor(form, state, values)}
          placeholder={!state.is_required ? 'None' : chosen === '' ? 'Choose' : undefined}
          value={chosen}
          onChange={(choice) => set(valueOfChoice(state, choice))}
        />
      );
    }
    case 'DateRange':
      return valueKeys(state).map((key, end) => (
        <DateField
          key={key}
          {...look}
          {...(end === 0 ? { error: undefined } : { hint: undefined })}
          label={`${label} ${RANGE_ENDS[end]}`}
          conflict={conflictOf?.(key)}
          value={textOf(values[key])}
          onChange={(date) => onEdit({ [key]: date || null })}
        />
      ));
    case 'SecureAccess':
      return <SecureAccessBlock values={values} errors={errors} disabled={state.is_disabled} onChange={onEdit} />;
  }
}
