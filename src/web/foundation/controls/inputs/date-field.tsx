import { Button, Field, Input } from '@fluentui/react-components';
import { CalendarLtrRegular } from '@fluentui/react-icons/svg/calendar-ltr';
import { type KeyboardEvent, lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { isIsoDate } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { type FieldLook, frameOf } from './fields.tsx';
import { readTypedDate } from './typed-date.ts';
import type { Binding } from './use-form.ts';

const CalendarPopover = lazy(() => import('./calendar-popover.tsx'));

interface Props extends FieldLook, Binding<string> {
  /** The first and the last day that the calendar offers. Whoever takes the value checks a typed date. */
  min?: string;
  max?: string;
  autoFocus?: boolean;
  /** For a row that has no room for labels. Screen readers still get it. */
  hidesLabel?: boolean;
}

/** Text that is not a date counts as empty, so the form around it must not be sent as though it were. */
function useHoldForm(input: HTMLInputElement | null, isHeld: boolean): void {
  useEffect(() => {
    const form = isHeld ? input?.form : null;
    function hold(event: SubmitEvent): void {
      event.preventDefault();
      event.stopPropagation();
      input?.focus();
    }
    form?.addEventListener('submit', hold);
    return () => form?.removeEventListener('submit', hold);
  }, [input, isHeld]);
}

/** Every date is entered here, by typing or from a calendar. The value is an ISO date, or empty. */
export function DateField({ value, onChange, min, max, autoFocus, hidesLabel, ...look }: Props): ReactNode {
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  const [typed, setTyped] = useState<{ text: string; isFinished: boolean } | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [seenValue, setSeenValue] = useState(value);
  if (value !== seenValue) {
    setSeenValue(value);
    if (value !== '' && typed?.isFinished) setTyped(null);
  }
  const problem = typed ? readTypedDate(typed.text).problem : undefined;
  useHoldForm(input, problem !== undefined);

  function type(text: string): void {
    setTyped({ text, isFinished: false });
    const { date } = readTypedDate(text);
    if (date !== (typed ? readTypedDate(typed.text).date : value)) onChange(date);
  }
  function finishTyping(): void {
    setTyped(typed && problem ? { ...typed, isFinished: true } : null);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') finishTyping();
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    setOpen(true);
  }
  function closeCalendar(): void {
    setOpen(false);
    input?.focus();
  }
  function choose(date: string): void {
    setTyped(null);
    onChange(date);
    closeCalendar();
  }

  const date = isIsoDate(value) ? value : '';
  const frame = frameOf({ ...look, error: (typed?.isFinished && problem) || look.error });
  return (
    <>
      <Field {...frame} label={hidesLabel ? undefined : look.label}>
        <Input
          ref={setInput}
          aria-label={hidesLabel ? look.label : undefined}
          style={{ minWidth: 0, width: '100%', paddingRight: 2 }}
          input={{ style: { width: '7.5em' } }}
          autoComplete="off"
          placeholder="DD-MMM-YYYY"
          disabled={look.disabled}
          value={typed?.text ?? (date ? formatDate(date) : value)}
          onChange={(_event, data) => type(data.value)}
          onBlur={finishTyping}
          {...{ autoFocus, onKeyDown }}
          contentAfter={
            <Button
              appearance="transparent"
              size="small"
              aria-label="Open the calendar"
              aria-haspopup="dialog"
              disabled={look.disabled}
              icon={<CalendarLtrRegular />}
              onClick={() => setOpen(true)}
            />
          }
        />
      </Field>
      {isOpen && input?.parentElement && (
        <Suspense>
          <CalendarPopover
            target={input.parentElement}
            value={date}
            onChoose={choose}
            onClose={closeCalendar}
            {...{ min, max }}
          />
        </Suspense>
      )}
    </>
  );
}
