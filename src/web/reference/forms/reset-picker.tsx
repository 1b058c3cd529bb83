import { Dropdown, Field, Option } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { FormField } from '../../../core/reference/forms/definition.ts';
import { frameOf } from '../../foundation/controls/inputs/fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';

/** Chooses the fields that a change to another clears. */
export function ResetPicker({
  fields,
  value = [],
  error,
  onChange,
}: Binding<string[] | undefined> & { fields: readonly FormField[] }): ReactNode {
  const chosen = fields.filter(({ field }) => value.includes(field));
  return (
    <Field {...frameOf({ label: 'Changing it clears', error })}>
      <Dropdown
        multiselect
        placeholder="Nothing"
        value={chosen.map(({ label }) => label).join(', ')}
        selectedOptions={chosen.map(({ field }) => field)}
        onOptionSelect={(_event, { selectedOptions }) =>
          onChange(selectedOptions.length > 0 ? selectedOptions : undefined)
        }
      >
        {fields.map(({ field, label }) => (
          <Option key={field} value={field}>
            {label}
          </Option>
        ))}
      </Dropdown>
    </Field>
  );
}
