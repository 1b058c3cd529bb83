import { Combobox, Field, Option } from '@fluentui/react-components';
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import useSWR from 'swr';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import type { Option as Choice } from '../../../../core/foundation/api/schemas.ts';
import { useUnfinishedInput } from '../editing/unfinished-input.ts';
import { type FieldLook, frameOf } from './fields.tsx';
import type { Binding } from './use-form.ts';

interface Props extends FieldLook, Binding<Choice | null> {
  /** Finds the choices for what has been typed, which may be nothing yet. */
  search: (text: string) => Promise<Choice[]>;
}

/** Of several matches, those that the text names in full: by value, by label, or by the label without its remark. */
function meantBy(text: string, matches: readonly Choice[]): readonly Choice[] {
  const namesOf = ({ value, label }: Choice): string[] => [value, label, label.replace(/ [(·].*/, '')];
  const named = matches.filter((choice) => namesOf(choice).some((name) => name.toLowerCase() === text.toLowerCase()));
  return named.length > 0 ? named : matches;
}

/** Picks one of many records, such as a user, an account or a SKU. Text that is typed and not picked must match one. */
export function LookupField({ search, value, onChange, ...look }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef(typed);
  const id = useId();
  const found = useSWR<Choice[], unknown>(isOpen && [id, typed], () => search(typed ?? ''), { keepPreviousData: true });

  function type(text: string | null): void {
    latest.current = text;
    setTyped(text);
    setProblem(undefined);
    // Pasted text opens the list as typed text does.
    if (text) setOpen(true);
  }
  function pick(choice: Choice | null): void {
    type(null);
    if (choice) setOpen(false);
    onChange(choice);
  }

  async function finish(): Promise<boolean> {
    const text = typed?.trim();
    if (text === undefined) return true;
    try {
      const [first = null, second] = text ? meantBy(text, await search(text)) : [];
      // The user has typed on, or picked, while the search ran.
      if (latest.current !== typed) return latest.current === null;
      if (second) throw new Error(`More than one matches “${text}”. Pick one from the list.`);
      if (text && !first) throw new Error(`Nothing matches “${text}”.`);
      pick(first);
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      return false;
    }
  }
  useUnfinishedInput(input, typed !== null, finish);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') type(null);
    if (key === 'Enter') void finish();
  }

  const error = problem ?? look.error ?? (found.error ? messageOf(found.error) : undefined);
  return (
    <Field {...frameOf({ ...look, error })}>
      <Combobox
        ref={input}
        freeform
        open={isOpen}
        // The list may still answer earlier text, so Enter and Tab must not take its first row unasked.
        disableAutoFocus
        placeholder="Type to search"
        style={{ minWidth: 0 }}
        input={{ style: { minWidth: 0 } }}
        // A long list would otherwise open beside the field, where it fits without scrolling.
        positioning={{ fallbackPositions: ['above'] }}
        disabled={look.disabled}
        value={typed ?? value?.label ?? ''}
        selectedOptions={value ? [value.value] : []}
        onOpenChange={(_event, { open }) => setOpen(open)}
        onChange={({ target }) => (target.value ? type(target.value) : pick(null))}
        onKeyDown={onKeyDown}
        // A message must not move the submit button while it is being clicked. Submitting finishes the input anyway.
        onBlur={({ relatedTarget }) => relatedTarget?.matches('[type=submit]') || void finish()}
        onOptionSelect={(_event, { optionValue }) => {
          const chosen = found.data?.find((choice) => choice.value === optionValue);
          if (chosen) pick(chosen);
        }}
      >
        {found.data?.map((choice) => (
          <Option key={choice.value} value={choice.value}>
            {choice.label}
          </Option>
        ))}
        {!found.data?.length && <Option disabled>{found.data ? 'Nothing matches' : 'Searching'}</Option>}
      </Combobox>
    </Field>
  );
}
