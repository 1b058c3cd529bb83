import { Field, Input, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Binding } from '../controls/use-form.ts';

const useStyles = makeStyles({
  digits: {
    minWidth: 0,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase600,
    letterSpacing: '0.5em',
    textAlign: 'center',
  },
});

/** One box for all six digits, so that pasting, password managers and screen readers work. */
export function PasscodeField({ value, error, onChange }: Binding<string>): ReactNode {
  return (
    <Field label="Passcode" validationMessage={error}>
      <Input
        size="large"
        autoFocus
        inputMode="numeric"
        autoComplete="one-time-code"
        input={{ className: useStyles().digits }}
        value={value}
        onChange={(_event, data) => onChange(data.value.replace(/\D/g, '').slice(0, 6))}
      />
    </Field>
  );
}
