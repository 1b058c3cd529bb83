import {
  Checkbox,
  Field,
  FieldContextProvider,
  type FieldProps,
  Input,
  type InputProps,
  Select,
  Textarea,
} from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { ConflictNote, describedBy, type FieldConflict } from '../editing/conflict-note.tsx';
import { Row } from '../layout/layout.tsx';
import type { Binding } from './use-form.ts';
import { usePrintWarning } from './use-print-warning.ts';

export interface FieldLook {
  label: string;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
}

interface Printed {
  /** For text that documents print. The field warns of a character that the PDF cannot draw. */
  printed?: boolean;
}

const FILL = { minWidth: 0, width: '100%' };

/** The label, hint and message around any control. */
export function frameOf(look: FieldLook & { error?: string; warning?: string; conflict?: FieldConflict }): FieldProps {
  const { label, hint, required, error, warning, conflict } = look;
  const below = conflict ? <ConflictNote conflict={conflict} /> : hint;
  return {
    label,
    required,
    validationMessage: error ?? warning,
    validationState: !error && warning ? 'warning' : undefined,
    hint: below ? { children: below } : undefined,
  };
}

type TextProps = FieldLook &
  Printed &
  Binding<string> &
  Pick<InputProps, 'placeholder' | 'autoComplete' | 'autoFocus' | 'inputMode' | 'contentAfter' | 'min' | 'max'> & {
    /** A date goes in a `DateField`. */
    type?: Exclude<InputProps['type'], 'date' | 'datetime-local'>;
  };

/** Numbers have fields of their own, in `number-fields.tsx`. */
export function TextField({
  label,
  hint,
  required,
  error,
  conflict,
  printed,
  onChange,
  ...input
}: TextProps): ReactNode {
  const warning = usePrintWarning(printed ? input.value : '');
  return (
    <Field {...frameOf({ label, hint, required, error, warning, conflict })}>
      <Input style={FILL} {...input} onChange={(_event, { value }) => onChange(value)} />
    </Field>
  );
}

export function LongTextField(
  props: FieldLook & Printed & Binding<string> & { rows?: number; placeholder?: string },
): ReactNode {
  const { value, onChange, disabled, rows = 3, placeholder, printed } = props;
  const warning = usePrintWarning(printed ? value : '');
  return (
    <Field {...frameOf({ ...props, warning })}>
      <Textarea
        resize="vertical"
        {...{ value, disabled, rows, placeholder }}
        onChange={(_event, data) => onChange(data.value)}
      />
    </Field>
  );
}

interface Choices {
  options: readonly Option[];
}

/** Names the other person's choice by its label. */
function frameOfChoices(props: FieldLook & Choices & { error?: string; conflict?: FieldConflict }): FieldProps {
  const labelOf = (value: string): string => props.options.find((option) => option.value === value)?.label ?? value;
  const describe = (chosen: string | string[]): string => [chosen].flat().map(labelOf).join(', ');
  return frameOf({ ...props, conflict: describedBy(props.conflict, describe) });
}

/** With a placeholder, the empty string can be chosen too. */
export function SelectField<Value extends string>(
  props: FieldLook & Binding<Value> & Choices & { placeholder?: string },
): ReactNode {
  const { value, onChange, disabled, options, placeholder } = props;
  return (
    <Field {...frameOfChoices(props)}>
      <Select
        select={{ style: FILL }}
        style={{ minWidth: 0 }}
        value={value}
        disabled={disabled}
        onChange={(_event, data) => onChange(data.value as Value)}
      >
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function CheckboxField({ label, value, onChange, disabled, ...look }: FieldLook & Binding<boolean>): ReactNode {
  return (
    <Field {...frameOf({ label, ...look })} label={undefined}>
      <Checkbox
        label={label}
        checked={value}
        disabled={disabled}
        onChange={(_event, { checked }) => onChange(checked === true)}
      />
    </Field>
  );
}

export function CheckboxGroupField<Value extends string>(props: FieldLook & Binding<Value[]> & Choices): ReactNode {
  const { label, value, onChange, disabled, options } = props;
  const toggle = (chosen: Value): void =>
    onChange(value.includes(chosen) ? value.filter((other) => other !== chosen) : [...value, chosen]);
  return (
    <Field {...frameOfChoices(props)}>
      <div role="group" aria-label={label}>
        <FieldContextProvider value={undefined}>
          <Row gap="xs">
            {options.map((option) => (
              <Checkbox
                key={option.value}
                label={option.label}
                disabled={disabled}
                checked={value.includes(option.value as Value)}
                onChange={() => toggle(option.value as Value)}
              />
            ))}
          </Row>
        </FieldContextProvider>
      </div>
    </Field>
  );
}
