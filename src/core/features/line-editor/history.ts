import { compose, isEmpty, type Patch } from './patch.ts';

const MAX_STEPS = 200;

/** One undo step. Consecutive edits in the same group, such as the keystrokes in one cell, are undone together. */
export interface Step {
  patch: Patch;
  group?: object;
}

export interface History {
  done: readonly Step[];
  undone: readonly Step[];
}

export const EMPTY_HISTORY: History = { done: [], undone: [] };

export function withStep({ done }: History, { patch, group }: Step): History {
  const last = done.at(-1);
  if (!group || last?.group !== group) return { done: [...done, { patch, group }].slice(-MAX_STEPS), undone: [] };
  const joined = compose(last.patch, patch);
  return { done: isEmpty(joined) ? done.slice(0, -1) : done.with(-1, { patch: joined, group }), undone: [] };
}
