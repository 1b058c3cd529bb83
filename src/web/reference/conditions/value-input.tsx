import { Combobox, Input, Option, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Option as Choice } from '../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import type { ConditionField, Fact } from '../../../core/reference/conditions/tree.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';

const FILL = { minWidth: 0, width: '100%' };
const MAX_OFFERED = 50;

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

function ManyChoices({ label, value, onChange, options }: Props<string[]> & { options: Choice[] }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const labelOf = (chosen: string): string => options.find((option) => option.value === chosen)?.label ?? chosen;
  // What is chosen comes first, so that it can be removed even when it is no longer a choice.
  const offered = [...new Set([...value, ...options.map((option) => option.value)])]
    .map((choice) => ({ value: choice, label: labelOf(choice) }))
    .filter((option) => matchesSearch(typed ?? '', option.label))
    .slice(0, MAX_OFFERED + value.length);
  return (
    <Combobox
      multiselect
      aria-label={label}
      placeholder={value.map(labelOf).join(', ') || 'Choose'}
      style={FILL}
      input={{ style: FILL }}
      value={typed ?? value.map(labelOf).join(', ')}
      selectedOptions={value}
      onOpenChange={(_event, { open }) => setTyped(open ? '' : null)}
      onChange={(event) => setTyped(event.target.value)}
      onOptionSelect={(_event, { selectedOptions }) => onChange(selectedOptions)}
    >
      {offered.map((option) => (
        <Option key={option.value} value={option.value}>
          {option.label}
        </Option>
      ))}
      {offered.length === 0 && <Option disabled>Nothing matches</Option>}
    </Combobox>
  );
}

function ManyTexts({ label, value, onChange }: Props<string[]>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  function type(text: string): void {
    setTyped(text);
    onChange(
      text
        .split(',')
        .map((part) => part.trim())
        .filter(Boolean),
    );
  }
  return (
    <Input
      aria-label={label}
      placeholder="Separate with commas"
      style={FILL}
      value={typed ?? value.join(', ')}
      onChange={(_event, data) => type(data.value)}
      onBlur={() => setTyped(null)}
    />
  );
}

function OneChoice({ label, value, onChange, options }: Props<string> & { options: Choice[] }): ReactNode {
  const isOffered = options.some((option) => option.value === value);
  return (
    <Select
      aria-label={label}
      style={FILL}
      select={{ style: FILL }}
      value={value}
      onChange={(_event, data) => onChange(data.value)}
    >
      {!isOffered && <option value={value}>{value || 'Choose'}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

/** Enters one value of a field's type, or several. Figures stay text. */
export function ValueInput({
  field,
  many,
  label,
  value,
  onChange,
}: Props<Fact> & { field: ConditionField; many: boolean }): ReactNode {
  const { type, options, unit } = field;
  const text = String(value ?? '');
  if (many) {
    const props = { label, onChange, value: Array.isArray(value) ? value : text ? [text] : [] };
    return options ? <ManyChoices {...props} options={options} /> : <ManyTexts {...props} />;
  }
  if (type === 'boolean') {
    return (
      <OneChoice label={label} options={YES_OR_NO} value={text} onChange={(chosen) => onChange(chosen === 'true')} />
    );
  }
  if (options) return <OneChoice label={label} options={options} value={text} onChange={onChange} />;
  if (type === 'date') return <DateField hidesLabel label={label} value={text} onChange={onChange} />;
  if (type === 'percent' || type === 'money' || type === 'number') {
    const kind = type === 'percent' ? type : 'money';
    return (
      <NumberField
        aria-label={label}
        kind={kind}
        contentAfter={type === 'percent' ? '%' : unit}
        value={text}
        onChange={onChange}
      />
    );
  }
  return (
    <Input
      aria-label={label}
      style={FILL}
      contentAfter={unit}
      value={text}
      onChange={(_event, data) => onChange(data.value)}
    />
  );
}
