import { Combobox, Field, Option } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import useSWR from 'swr';
import { messageOf } from '../../../../core/foundation/api/errors.ts';
import type { Option as Choice } from '../../../../core/foundation/api/schemas.ts';
import { type FieldLook, frameOf } from './fields.tsx';
import type { Binding } from './use-form.ts';

interface Props extends FieldLook, Binding<Choice | null> {
  /** Finds the choices for what has been typed, which may be nothing yet. */
  search: (text: string) => Promise<Choice[]>;
}

/** Picks one of many records, such as a user, an account or a SKU, by searching. */
export function LookupField({ search, value, onChange, ...look }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const found = useSWR<Choice[], unknown>(isOpen && [id, typed], () => search(typed ?? ''), { keepPreviousData: true });

  function openOrClose(open: boolean): void {
    setOpen(open);
    if (!open) setTyped(null);
  }
  function type(text: string): void {
    setTyped(text);
    if (text === '') onChange(null);
  }
  return (
    <Field {...frameOf({ ...look, error: look.error ?? (found.error ? messageOf(found.error) : undefined) })}>
      <Combobox
        freeform
        placeholder="Type to search"
        style={{ minWidth: 0 }}
        input={{ style: { minWidth: 0 } }}
        disabled={look.disabled}
        value={typed ?? value?.label ?? ''}
        selectedOptions={value ? [value.value] : []}
        onOpenChange={(_event, { open }) => openOrClose(open)}
        onChange={(event) => type(event.target.value)}
        onOptionSelect={(_event, { optionValue }) => {
          const chosen = found.data?.find((choice) => choice.value === optionValue);
          if (chosen) onChange(chosen);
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
