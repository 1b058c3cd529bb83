import { type FormEvent, useEffect, useRef, useState } from 'react';
import {
  AppError,
  type FieldErrors,
  hasCode,
  isUnanswered,
  messageOf,
} from '../../../../core/foundation/api/errors.ts';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import { type Conflict, mergeEdit, type Side } from '../../../../core/foundation/collections/merge-edit.ts';
import { forgetUnanswered } from '../../api/request-keys.ts';
import { refresh } from '../../api/use-query.ts';
import { useUnsavedWork } from '../../host/unsaved-work.ts';
import type { FieldConflict } from '../editing/conflict-note.tsx';
import { unfinishedInputsOf } from '../editing/unfinished-input.ts';
import { type EditOptions, useEdits } from '../editing/use-edits.ts';

const CORRECT_FIELDS = 'Please correct the marked fields.';
const CHANGED_MEANWHILE =
  'Someone else has saved a change while you were editing. It now shows here beside yours. Check it, then save again.';
const REMOVED_MEANWHILE = 'Someone else has removed this while you were editing. Saving adds it again.';

export interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
  conflict?: FieldConflict;
}

export interface Submission {
  isPending: boolean;
  /** Whether it holds anything that is not saved. */
  isDirty: boolean;
  /** Why the last attempt failed. */
  failure: string | undefined;
  /** What someone else has done that the user should know before saving. */
  notice: string | undefined;
  /** The form is not submitted while there are any. */
  conflicts: readonly Conflict[];
  choose: (side: Side, path?: string) => void;
  /** Makes a form's `onSubmit`. What was typed stays when the work fails. */
  submit: (work: () => Promise<unknown>) => (event: FormEvent) => void;
}

export interface Form<Values> extends Submission {
  values: Values;
  errors: FieldErrors;
  set: (changes: Partial<Values>) => void;
  /** Drops what was typed. A form that stays on screen calls this once it has saved. */
  reset: () => void;
  /** The values that differ from what is saved. One that was cleared is null. */
  changes: () => Partial<Values>;
  /** Spread onto a field. Name the values as the operation's input does, and the server's messages find their fields. */
  bind: <Name extends keyof Values & string>(name: Name) => Binding<Values[Name]>;
}

/** A submission that is to be made again after the next render, with the values and the version of that render. */
interface Resubmission<Values> {
  /** It is given what is saved by then, and whether the record still exists. */
  run: (latest: Values, exists: boolean) => void;
}

/** Forms that are being submitted again after a stale version, which is done only once for each click. */
const resubmitted = new WeakSet<Element>();

function showsTheirChanges<Values extends object>(base: Values, sent: Values, saved: Values): boolean {
  const merged = mergeEdit({ base, mine: sent }, saved).mine;
  return !isSame({ ...merged, version: null }, { ...sent, version: null });
}

function useFormOver<Values extends object>(saved: Values, isRecord: boolean, options?: EditOptions): Form<Values> {
  const edits = useEdits(saved, options);
  const values = edits.value;
  // A kept draft is lost when its tab closes, so the browser asks before closing it.
  useUnsavedWork(edits.isDirty && options?.keepAs !== undefined);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<string>();
  const [notice, setNotice] = useState<string>();
  const [isPending, setPending] = useState(false);
  const [again, setAgain] = useState<Resubmission<Values>>();
  const handled = useRef(again);
  // The server may store a value in another spelling, which must not show as a conflict while the form closes.
  const conflicts = isPending ? [] : edits.conflicts;

  useEffect(() => {
    if (!again || again === handled.current || isPending) return;
    handled.current = again;
    again.run(saved, isRecord);
  }, [again, isPending, isRecord, saved]);

  function set(changes: Partial<Values>): void {
    edits.change((current) => ({ ...current, ...changes }));
    setErrors((current) => Object.fromEntries(Object.entries(current).filter(([name]) => !(name in changes))));
  }

  function report(error: unknown): void {
    const fields = error instanceof AppError ? (error.fields ?? {}) : {};
    const names = Object.keys(fields);
    setErrors(fields);
    setFailure(names.length > 0 && names.every((name) => name in values) ? CORRECT_FIELDS : messageOf(error));
  }

  async function attempt(
    work: () => Promise<unknown>,
    form: HTMLFormElement,
    button: HTMLElement | null,
  ): Promise<void> {
    const submit = (): void => form.requestSubmit(button);
    const isRepeat = resubmitted.delete(form);
    const unfinished = unfinishedInputsOf(form);
    if (unfinished.length > 0) {
      const finished = await Promise.all(unfinished.map((finish) => finish()));
      return finished.every(Boolean) ? setAgain({ run: submit }) : setFailure(CORRECT_FIELDS);
    }
    if (edits.conflicts.length > 0) return;
    try {
      await work();
      forgetUnanswered();
    } catch (error) {
      if (isUnanswered(error)) edits.markSent(values);
      if (hasCode(error, 'STALE')) await refresh();
      if (!hasCode(error, 'STALE') || !isRecord || isRepeat) return report(error);
      const resubmit = (latest: Values, exists: boolean): void => {
        if (showsTheirChanges(saved, values, latest)) return setNotice(CHANGED_MEANWHILE);
        if (!exists) return;
        resubmitted.add(form);
        submit();
      };
      setAgain({ run: resubmit });
    }
  }

  function conflictOf(name: string): FieldConflict | undefined {
    const conflict = conflicts.find(({ path }) => path === name);
    return conflict && { theirs: conflict.theirs, choose: (side) => edits.choose(side, name) };
  }

  return {
    values,
    errors,
    failure,
    notice,
    conflicts,
    isPending,
    isDirty: edits.isDirty,
    set,
    changes: () =>
      Object.fromEntries(
        (Object.keys({ ...saved, ...values }) as (keyof Values)[])
          .filter((name) => !isSame(values[name], saved[name]))
          .map((name) => [name, values[name] ?? null]),
      ) as Partial<Values>,
    choose: edits.choose,
    reset: edits.discard,
    bind: (name) => ({
      value: values[name],
      error: errors[name],
      conflict: conflictOf(name),
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
    }),
    submit: (work) => (event) => {
      event.preventDefault();
      // React bubbles a dialog's submit through its portal to any form around it.
      event.stopPropagation();
      if (isPending) return;
      setPending(true);
      setFailure(undefined);
      setNotice(undefined);
      setErrors({});
      const { submitter = null } = event.nativeEvent as Partial<SubmitEvent>;
      void attempt(work, event.currentTarget as HTMLFormElement, submitter).finally(() => setPending(false));
    },
  };
}

/** A form that makes something new or takes a step. To change a saved record, use `useRecordForm`. */
export function useForm<Values extends object>(initial: Values | (() => Values), options?: EditOptions): Form<Values> {
  return useFormOver(useState(initial)[0], false, options);
}

/**
 * A form that changes a saved record or, without one, adds it. Pass the record as it is loaded now, and its values for
 * the form. Other people's changes are merged in by field, and a save at an old version is repeated at the new one when
 * nothing that the form shows has changed.
 */
export function useRecordForm<Values extends object>(
  record: object | null | undefined,
  values: Values,
  options?: EditOptions,
): Form<Values> {
  const [last, setLast] = useState({ values, existed: Boolean(record) });
  if (record && !(last.existed && isSame(last.values, values))) setLast({ values, existed: true });
  const form = useFormOver(last.values, Boolean(record), options);
  return last.existed && !record && !form.isPending ? { ...form, notice: REMOVED_MEANWHILE } : form;
}
