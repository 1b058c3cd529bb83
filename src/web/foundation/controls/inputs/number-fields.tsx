import { Field, Input, type InputProps } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { AmountKind } from '../../../../core/foundation/spreadsheets/read-amount.ts';
import { readTypedNumber, unambiguous } from '../../../../core/foundation/spreadsheets/typed-number.ts';
import { type FieldLook, frameOf } from './fields.tsx';
import type { Binding } from './use-form.ts';

// These fields show the typed text and report its parsed value. Unreadable text is reported as this value, which every
// rule refuses, so that it is never saved as the previous number or as an empty field.
const UNREADABLE = 'unreadable';
const UNREADABLE_COUNT = -0.5;

/** Without a label, give it an `aria-label`. */
type Look = Partial<FieldLook> &
  Pick<InputProps, 'aria-label' | 'autoFocus' | 'className' | 'contentAfter' | 'input' | 'placeholder' | 'size'>;

type Props = Look & Binding<string> & { kind: AmountKind; currency?: string };

/** For money, rates and percentages. Its value is a plain decimal such as "1250.5", or empty. */
export function NumberField(props: Props): ReactNode {
  const { label = '', hint, required, error, conflict, kind, currency, value, onChange, ...input } = props;
  const [typed, setTyped] = useState<{ text: string; value: string; fault?: string }>();
  const shown =
    typed?.value === value ? typed : { text: value === UNREADABLE ? '' : unambiguous(value), fault: undefined };
  function take(text: string): void {
    const { value = UNREADABLE, fault } = readTypedNumber(text, kind, currency);
    setTyped({ text, value, fault });
    onChange(value);
  }
  return (
    <Field {...frameOf({ label, hint, required, conflict, error: shown.fault ?? error })} label={label || undefined}>
      <Input
        style={input.className ? undefined : { minWidth: 0, width: '100%' }}
        inputMode={kind === 'whole' ? 'numeric' : 'decimal'}
        contentAfter={kind === 'percent' ? '%' : undefined}
        {...input}
        value={shown.text}
        onChange={(_event, data) => take(data.value)}
      />
    </Field>
  );
}

/** Empty is null. */
export function WholeNumberField({ value, onChange, ...look }: Look & Binding<number | null>): ReactNode {
  const text = value === UNREADABLE_COUNT ? UNREADABLE : String(value ?? '');
  const take = (next: string): void => onChange(next === UNREADABLE ? UNREADABLE_COUNT : next ? Number(next) : null);
  return <NumberField {...look} kind="whole" value={text} onChange={take} />;
}
