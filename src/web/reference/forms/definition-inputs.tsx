import type { ReactNode } from 'react';
import type { FieldErrors } from '../../../core/foundation/api/errors.ts';
import type { FieldProps, Form, FormField, Renderer } from '../../../core/reference/forms/definition.ts';
import type { FieldValue } from '../../../core/reference/quote-fields/fields.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { FieldControl } from './field-control.tsx';

// What the dialogs for a field and for a rule have in common.

const PATTERNED: readonly Renderer[] = ['TextInput', 'TextArea', 'EmailInput'];
const BOUNDED: readonly Renderer[] = ['NumberInput', 'PercentInput'];

/** The properties that this kind of field has no use for, unset. */
export function unusedProps(renderer: Renderer): FieldProps {
  return {
    ...(!PATTERNED.includes(renderer) && { pattern: undefined }),
    ...(!BOUNDED.includes(renderer) && { min: undefined, max: undefined }),
  };
}

export function OptionalText({
  value,
  onChange,
  ...look
}: Binding<string | undefined> & { label: string; hint?: string }): ReactNode {
  return <TextField {...look} value={value ?? ''} onChange={(text) => onChange(text || undefined)} />;
}

interface PropsProps {
  renderer: Renderer;
  value: FieldProps;
  errors: FieldErrors;
  onChange: (changes: FieldProps) => void;
}

/** The hint, the limits and the message that apply to this kind of field. */
export function PropsInputs({ renderer, value, errors, onChange }: PropsProps): ReactNode {
  const text = (name: 'hint' | 'pattern' | 'invalid_msg', label: string, hint?: string): ReactNode => (
    <OptionalText
      label={label}
      hint={hint}
      error={errors[name]}
      value={value[name]}
      onChange={(typed) => onChange({ [name]: typed })}
    />
  );
  const bound = (name: 'min' | 'max', label: string): ReactNode => (
    <WholeNumberField
      label={label}
      error={errors[name]}
      value={value[name] ?? null}
      onChange={(typed) => onChange({ [name]: typed ?? undefined })}
    />
  );
  if (renderer === 'SecureAccess') return null;
  return (
    <>
      {text('hint', 'Hint')}
      {PATTERNED.includes(renderer) && text('pattern', 'Pattern', 'A regular expression, such as ^PO-\\d+$')}
      {BOUNDED.includes(renderer) && bound('min', 'Minimum')}
      {BOUNDED.includes(renderer) && bound('max', 'Maximum')}
      {text('invalid_msg', 'Message', 'Shown when it is missing or malformed')}
    </>
  );
}

interface ValueProps extends Binding<FieldValue | undefined> {
  form: Form;
  field: FormField;
  label: string;
}

/** Takes a value for a field, with that field's own control. */
export function ValueInput({
  form,
  field: { renderer, family },
  label,
  value,
  error,
  onChange,
}: ValueProps): ReactNode {
  return (
    <FieldControl
      form={form}
      state={{ field: 'value', group: '', label, renderer, family, is_hidden: false }}
      values={{ value }}
      errors={error ? { value: error } : {}}
      onEdit={(edit) => onChange(edit.value ?? undefined)}
    />
  );
}
