import { useEffect, useState } from 'react';
import { isSame } from '../../../../core/foundation/collections/is-same.ts';
import {
  type Conflict,
  type Edit,
  mergeEdit,
  type Side,
  type Splitter,
} from '../../../../core/foundation/collections/merge-edit.ts';
import { keepDraft, readDraft, useKeptDraft } from './kept-drafts.ts';

export interface EditOptions {
  /** Keeps unsaved input under this name when its screen is left or reloaded. Never use it for a password. */
  keepAs?: string;
  /** How far the value is merged part by part. By default each of its fields is one part. */
  split?: Splitter;
}

export interface Edits<Value> {
  /** What is saved now, with the user's changes laid over it. */
  value: Value;
  isDirty: boolean;
  conflicts: Conflict[];
  change: (next: (current: Value) => Value) => void;
  /** Settles the conflict at a path or, without one, every conflict. */
  choose: (side: Side, path?: string) => void;
  /** Call this on sending a value, so that it is known as the user's own when it comes back. */
  markSent: (value: Value) => void;
  discard: () => void;
}

type Update<Value> = (edit: Edit<Value> | undefined) => Edit<Value> | undefined;

function useStoredEdit<Value>(keepAs?: string): [Edit<Value> | undefined, (update: Update<Value>) => void] {
  const local = useState<Edit<Value>>();
  const kept = useKeptDraft<Edit<Value>>(keepAs);
  return keepAs === undefined ? local : [kept, (update) => keepDraft(keepAs, update(readDraft(keepAs)))];
}

/** A user's changes to a saved value, which other people may change meanwhile. Every form is built on this. */
export function useEdits<Value>(saved: Value, { keepAs, split }: EditOptions = {}): Edits<Value> {
  const [edit, update] = useStoredEdit<Value>(keepAs);
  const merged = edit && mergeEdit(edit, saved, { split });
  const isDirty = merged !== undefined && !isSame(merged.mine, saved);

  function rebased(current: Edit<Value> | undefined, choose?: (path: string) => Side | undefined): Edit<Value> {
    if (!current) return { base: saved, mine: saved };
    const { base, mine } = mergeEdit(current, saved, { split, choose });
    return { base, mine, sent: current.sent };
  }

  // An edit that has been saved must not come back as a conflict when someone changes that part later.
  const isSaved = edit !== undefined && !isDirty && !isSame(edit.base, saved);
  useEffect(() => {
    if (isSaved) update((current) => (current === edit ? undefined : current));
  });

  return {
    value: merged ? merged.mine : saved,
    isDirty,
    conflicts: merged?.conflicts ?? [],
    change: (next) =>
      update((current) => {
        const { mine, ...rest } = rebased(current);
        return { ...rest, mine: next(mine) };
      }),
    choose: (side, path) => update((current) => rebased(current, (at) => ((path ?? at) === at ? side : undefined))),
    markSent: (sent) => update((current) => current && { ...rebased(current), sent }),
    discard: () => update(() => undefined),
  };
}
