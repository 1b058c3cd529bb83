import { Field, makeStyles, tokens } from '@fluentui/react-components';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

const LENGTH = 6;

const useStyles = makeStyles({
  row: { display: 'grid', gridTemplateColumns: `repeat(${LENGTH}, minmax(0, 56px))`, gap: tokens.spacingHorizontalS },
  digit: {
    height: '52px',
    padding: 0,
    border: `1px solid ${tokens.colorNeutralStrokeAccessible}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    color: tokens.colorNeutralForeground1,
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase600,
    textAlign: 'center',
    ':focus': { outline: `2px solid ${tokens.colorCompoundBrandStroke}`, outlineOffset: '-1px' },
  },
});

/** A box for each digit. A whole code that is pasted or filled into any of them spreads over all six. */
export function PasscodeField({ value, error, onChange }: Binding<string>): ReactNode {
  const styles = useStyles();
  const row = useRef<HTMLDivElement>(null);
  const focus = (place: number): void => row.current?.querySelectorAll('input')[Math.min(place, LENGTH - 1)]?.focus();

  function enter(place: number, text: string): void {
    const digits = text.replace(/\D/g, '');
    if (text && !digits) return;
    const start = digits.length >= LENGTH ? 0 : Math.min(place, value.length);
    onChange((value.slice(0, start) + digits + value.slice(start + (digits.length || 1))).slice(0, LENGTH));
    focus(start + digits.length);
  }

  function onKeyDown(place: number, event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, Backspace: value[place] ? 0 : -1 }[event.key];
    if (!step || place + step < 0) return;
    event.preventDefault();
    if (event.key === 'Backspace') enter(place - 1, '');
    else focus(place + step);
  }

  return (
    <Field label="Passcode" validationMessage={error}>
      {(labelled) => (
        <div ref={row} className={styles.row}>
          {Array.from({ length: LENGTH }, (_box, place) => (
            <input
              key={place}
              {...(place === 0 ? labelled : { 'aria-label': `Digit ${place + 1} of ${LENGTH}` })}
              className={styles.digit}
              autoFocus={place === 0}
              inputMode="numeric"
              autoComplete={place === 0 ? 'one-time-code' : 'off'}
              value={value[place] ?? ''}
              // `onChange` stays silent when a digit is typed over itself, and the focus would not move on.
              onInput={({ currentTarget }) => enter(place, currentTarget.value)}
              onKeyDown={(event) => onKeyDown(place, event)}
              onFocus={({ target }) => target.select()}
              onClick={({ currentTarget }) => currentTarget.select()}
            />
          ))}
        </div>
      )}
    </Field>
  );
}
