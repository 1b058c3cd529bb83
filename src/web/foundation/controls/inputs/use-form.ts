import { type FormEvent, useState } from 'react';
import { AppError, type FieldErrors, hasCode, messageOf } from '../../../../core/foundation/api/errors.ts';
import { refresh } from '../../api/use-query.ts';

export interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface Submission {
  isPending: boolean;
  /** Why the last attempt failed. */
  failure: string | undefined;
  /** Makes a form's `onSubmit`. What was typed stays when the work fails. */
  submit: (work: () => Promise<unknown>) => (event: FormEvent) => void;
}

export interface Form<Values> extends Submission {
  values: Values;
  errors: FieldErrors;
  set: (changes: Partial<Values>) => void;
  /** Spread onto a field. Name the values as the operation's input does, and the server's messages find their fields. */
  bind: <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;
}

export function useForm<Values extends object>(initial: Values | (() => Values)): Form<Values> {
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<string>();
  const [isPending, setPending] = useState(false);

  function set(changes: Partial<Values>): void {
    setValues((current) => ({ ...current, ...changes }));
    setErrors((current) => Object.fromEntries(Object.entries(current).filter(([name]) => !(name in changes))));
  }

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setPending(true);
    setFailure(undefined);
    setErrors({});
    try {
      await work();
    } catch (error) {
      const fields = error instanceof AppError ? (error.fields ?? {}) : {};
      const names = Object.keys(fields);
      setErrors(fields);
      setFailure(
        names.length > 0 && names.every((name) => name in values)
          ? 'Please correct the marked fields.'
          : messageOf(error),
      );
      if (hasCode(error, 'STALE')) await refresh();
    } finally {
      setPending(false);
    }
  }

  return {
    values,
    errors,
    failure,
    isPending,
    set,
    bind: (name) => ({
      value: values[name],
      error: errors[name],
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
    }),
    submit: (work) => (event) => {
      event.preventDefault();
      // React bubbles a dialog's submit through its portal to any form around it.
      event.stopPropagation();
      if (!isPending) void attempt(work);
    },
  };
}
