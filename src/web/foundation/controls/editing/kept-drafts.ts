import { useSyncExternalStore } from 'react';
import { connection } from '../../api/connection.ts';
import { readStored, writeStored } from '../../host/storage.ts';

// A draft is typed work that outlives its screen. It is held in memory, and also in the tab's storage where that works,
// so that it survives a reload. Signing out clears the storage.

const drafts = new Map<string, unknown>();
const listeners = new Set<() => void>();

const keyOf = (name: string): string => `draft ${connection.user_id} ${name}`;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function readDraft<Draft>(name: string): Draft | undefined {
  const key = keyOf(name);
  if (!drafts.has(key)) drafts.set(key, JSON.parse(readStored('sessionStorage', key) ?? 'null') ?? undefined);
  return drafts.get(key) as Draft | undefined;
}

/** The draft must be plain JSON. Undefined drops it. */
export function keepDraft(name: string, draft: unknown): void {
  drafts.set(keyOf(name), draft);
  writeStored('sessionStorage', keyOf(name), draft === undefined ? null : JSON.stringify(draft));
  for (const listener of listeners) listener();
}

export function useKeptDraft<Draft>(name: string | undefined): Draft | undefined {
  return useSyncExternalStore(subscribe, () => (name === undefined ? undefined : readDraft<Draft>(name)));
}
