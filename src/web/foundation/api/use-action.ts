import { useRef, useState } from 'react';
import { hasCode } from '../../../core/foundation/api/errors.ts';
import { dismissError, notifyError, notifySuccess } from '../host/notices.ts';
import { forgetUnanswered } from './request-keys.ts';
import { refresh } from './use-query.ts';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  isPending: boolean;
}

/** Runs a change from a button: tells the user how it went, then reloads what is on screen. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
  { success, refreshes = true }: { success?: string; refreshes?: boolean } = {},
): Action<Args> {
  const [isPending, setPending] = useState(false);
  const lastError = useRef<unknown>(undefined);

  async function perform(args: Args): Promise<void> {
    setPending(true);
    // A new attempt dismisses the error of the one before it.
    if (lastError.current) dismissError(lastError.current);
    try {
      await work(...args);
      forgetUnanswered();
      if (refreshes) await refresh();
      if (success) notifySuccess(success);
    } catch (error) {
      lastError.current = error;
      notifyError(error);
      if (hasCode(error, 'STALE') || hasCode(error, 'CONFLICT')) await refresh();
    } finally {
      setPending(false);
    }
  }
  return { run: (...args) => void perform(args), isPending };
}
