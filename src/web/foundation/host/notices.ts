import { proxy } from 'valtio';
import { messageOf } from '../../../core/foundation/api/errors.ts';

const SUCCESS_SHOWN_MS = 5000;
const MAX_SHOWN = 3;

export interface Notice {
  id: number;
  intent: 'success' | 'error';
  message: string;
}

export const notices = proxy<{ shown: Notice[] }>({ shown: [] });
let lastId = 0;

export function dismissNotice(id: number): void {
  notices.shown = notices.shown.filter((notice) => notice.id !== id);
}

function show(intent: Notice['intent'], message: string): number {
  const others = notices.shown.filter((notice) => notice.message !== message);
  notices.shown = [...others, { id: ++lastId, intent, message }].slice(-MAX_SHOWN);
  return lastId;
}

export function notifySuccess(message: string): void {
  setTimeout(dismissNotice, SUCCESS_SHOWN_MS, show('success', message));
}

/** Stays until it is dismissed. */
export function notifyError(error: unknown): void {
  show('error', messageOf(error));
}

export function dismissError(error: unknown): void {
  notices.shown = notices.shown.filter(({ message }) => message !== messageOf(error));
}
