import { compose, EMPTY_PATCH, isEmpty, type Patch } from '../../../../core/features/line-editor/patch.ts';
import { AppError, hasCode, isUnanswered, messageOf } from '../../../../core/foundation/api/errors.ts';

const PAUSE_MS = 400;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 15_000;

export type SaveState = { status: 'saved' | 'saving' } | { status: 'retrying' | 'refused'; message: string };

interface Link {
  send: (key: string, patch: Patch) => Promise<void>;
  /** Loads the server's newer version, and merges the waiting edits into it by calling `replace`. */
  catchUp: () => Promise<void>;
  report: (state: SaveState) => void;
}

export interface Autosave {
  add: (patch: Patch) => void;
  /** Saves at once. It rejects when that fails; a transient failure is still retried. */
  flush: () => Promise<void>;
  /** All that is not yet sent, as one patch. */
  waiting: () => Patch;
  replace: (patch: Patch) => void;
  /** All that the server has not confirmed, as one patch. */
  unconfirmed: () => Patch;
  /** Stops trying to save any of it. */
  abandon: () => void;
  /** Whether a request is in flight, or may have been carried out without an answer. */
  isSending: () => boolean;
}

/** Sends one request at a time, and joins what is typed meanwhile into the next. */
export function createAutosave({ send, catchUp, report }: Link): Autosave {
  let waiting = EMPTY_PATCH;
  let request: { key: string; patch: Patch } | undefined;
  let running: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  const isTransient = (error: unknown): boolean => !(error instanceof AppError) || isUnanswered(error);

  function flushIn(delay: number): void {
    clearTimeout(timer);
    // The failure has been reported.
    timer = setTimeout(() => void flush().catch(() => undefined), delay);
  }

  async function sendNext(): Promise<void> {
    if (!request) [request, waiting] = [{ key: crypto.randomUUID(), patch: waiting }, EMPTY_PATCH];
    const sending = request;
    const { key, patch } = sending;
    try {
      await send(key, patch);
      if (request === sending) request = undefined;
    } catch (error) {
      // It was abandoned while it was on its way.
      if (request !== sending) return;
      if (isTransient(error)) throw error;
      [request, waiting] = [undefined, compose(patch, waiting)];
      if (!hasCode(error, 'STALE')) throw error;
      await catchUp();
    }
  }

  async function sendAll(): Promise<void> {
    try {
      while (request || !isEmpty(waiting)) await sendNext();
      failures = 0;
      report({ status: 'saved' });
    } catch (error) {
      if (isTransient(error)) flushIn(Math.min(FIRST_RETRY_MS * 2 ** failures++, MAX_RETRY_MS));
      report({ status: isTransient(error) ? 'retrying' : 'refused', message: messageOf(error) });
      throw error;
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    running ??= sendAll().finally(() => (running = undefined));
    return running;
  }

  function replace(patch: Patch): void {
    waiting = patch;
    if (failures > 0 && request) return;
    report({ status: request || !isEmpty(waiting) ? 'saving' : 'saved' });
    if (!isEmpty(waiting)) flushIn(PAUSE_MS);
  }

  return {
    add: (patch) => replace(compose(waiting, patch)),
    flush,
    replace,
    waiting: () => waiting,
    unconfirmed: () => compose(request?.patch ?? EMPTY_PATCH, waiting),
    abandon() {
      [request, failures] = [undefined, 0];
      replace(EMPTY_PATCH);
    },
    isSending: () => request !== undefined,
  };
}
